package progen

// An idiom is a template (see fill) that changes only variables of its own.
type idiom struct {
	accepts  func(*typ) bool
	template string
}

func (g *generator) idiom() string { return g.instantiate(pick(g, idioms...)) }

func (g *generator) instantiate(i idiom) string {
	return "{\n" + g.fill(i.template, g.typeWith(i.accepts), 1) + "\n}"
}

var idioms = []idiom{
	// Closures and the variables that they capture.
	{isData, `var $1 []func() $T
		for $2, $3 := 0, $e; $2 < 3; $2++ { $1 = append($1, func() $T { $2 += 10; return $3 }); if $b { $3 = $v } }
		for _, $4 := range $1 { $P $4()) }`},
	{isInteger, `$1 := func($2 $T) (func() $T, func($T)) { return func() $T { $2++; return $2 }, func($3 $T) { $2 *= $3 } }
		$4, $5 := $1($v); $6, _ := $1($v); $5($v); $P $4(), $6(), $4()-$4()*$6())`},
	{isInteger, `var $1 func(int) ($T, int)
		$1 = func($2 int) ($3 $T, $4 int) { if $2 < 2 { $4++; return }; $5, $6 := $1($2-1); $3, $4 = $1($2-2); return $3 + $5 + 77, $4 + $6 }
		fmt.Println($1($n + 3))`},
	{isData, `var $1 []*$T
		for $2 := range 3 { var $3 $T; $P $3); if $2 != $n { $3 = $v }; $1 = append($1, &$3) }
		$P *$1[0], *$1[1], *$1[2], $1[0] == $1[0])`},

	// Values are copied; slices, maps and pointers share.
	{isData, `$1 := [3]$T{$v, $v, $v}; $2, $3, $4 := $1, $1[:], &$1
		for $5, $6 := range $1 { $1[2-$5] = $6 }
		$3[0], $4[1] = $4[1], $v; $P $1, $2, $3, *$4, len($4), [2]$T($3), *(*[1]$T)($3[1:]))`},
	{isData, `$1 := make([]$T, 1, 4); $2 := append($1, $v); $3 := append($1, $v, $v); $4 := append($1[:1:1], $v)
		$1[0] = $v; copy($3[1:], $3); $P $1, $2, $3, $4, $1[:3], cap($3[1:2:3]))`},
	{isData, `$1, $2 := 0, []$T{$v, $v, $v}; $3 := $2
		$1, $2[$1], $2 = 2, $v, $2[1:]; $P $1, $2, $3)`},
	{isData, `$1 := [2][2]$T{{$v}, {1: $v}}; $1[0], $1[1] = $1[1], $1[0]; $1 = [2][2]$T{$1[1], {$1[0][1], $1[0][0]}}
		var $2 any = $1; $1[0][0] = $v; $P $1, $2)`},
	{isKey, `$1 := map[$T][]int{}; $2 := map[$T]int{}
		for $3, $4 := range []$T{$v, $v, $v, $v} { $1[$4] = append($1[$4], $3); $2[$4] += $3; $2[$4]++ }
		for $3 := range $1 { if len($1[$3]) > 1 { delete($1, $3) } }
		$5, $6 := $2[$v]; $P $1, $2, $5, $6)`},
	{isKey, `$1 := map[any]*[2]int{}
		for _, $2 := range []any{$e, $e, $i, $s, nil, $e} { if $1[$2] == nil { $1[$2] = &[2]int{} }; $1[$2][1]++; $P *$1[$2], len($1)) }`},
	{isData, `type $1 struct { value $T; next *$1; kids []$1 }
		var $2 *$1
		for $3 := range $n { $2 = &$1{$v, $2, make([]$1, $3)} }
		var $4 *$1
		for $2 != nil { $2.next, $4, $2 = $4, $2, $2.next }
		for ; $4 != nil; $4 = $4.next { $P $4.value, $4.kids) }`},
	{isData, `type $1 struct{ a, b $T }; type $2 struct{ a, b $T }
		$3 := $1{$v, $v}; $3 = $1{$3.b, $3.a}; $4 := $2($3); $5 := (*$2)(&$3); $5.a = $v
		fmt.Printf("%+v %+v %T %T\n", $3, $4, $5, struct{ a, b $T }($4))`},

	// Methods and interfaces.
	{hasMethods, `$1 := $e; $2, $3 := $1.Get, $1.Bump; var $4, $5 Getter§ = $1, &$1
		$3(0); $P $2(1), $4.Get(1), $5.Get(1), $1); fmt.Printf("%T %T %T\n", $2, $4, $5)`},
	{hasMethods, `type $1 struct{ *$T }; type $2 struct { Getter§; n int }
		$3 := $e; $4 := $1{&$3}; $4.Bump($i)
		for _, $5 := range []Getter§{$3, $4, &$4, $2{$4, 1}, &$2{Getter§: $3}} {
			_, $6 := $5.(interface{ Bump(int) }); _, $7 := $5.($T); $P $5.Get(2) != 0, $6, $7)
		}`},
	{isFlat, `var $1 *$T; var $2 any = $1; var $3 error
		$P $2 == nil, $2 == $1, any($3) == nil, $2, $3, [2]any{$e, 1} == [2]any{$e, 1})`},
	{isData, `var $1 Stack§[$T]; $2 := $1.Push($v).Push().Push([]$T{$v, $v}...).Pop
		for $3, $4 := $2(); $4; $3, $4 = $1.Pop() { $P $3) }
		fmt.Printf("%T %v\n", &$1, $1)`},
	{anything, `$1 := Fault§{code: $i}; $2 := fmt.Errorf("outer: %w", Fault§{$n, errors.Join(errors.ErrUnsupported, $1)})
		var $3 Fault§; $4 := errors.As($2, &$3)
		$P $2, errors.Is($2, $1), errors.Is($2, Fault§{code: $n}), $4, $3.code)`},
	{anything, `$1 := FlagA§ | Flag§($i); $1 &^= FlagB§; $P $1, ^FlagD§, $1<<4>>4, $1&FlagD§ != 0)`},

	{hasMethods, `type $1 interface { Getter§; Bump(int) }; type $2 struct{ $1 }; type $3 struct{ $2; Get int }
		$4 := $e; $5 := $3{$2{&$4}, $i}; $6 := $5.Bump; $5.$1 = new($T); $6($n)
		_, $7 := any($5).(Getter§); $P $4, $5.Get, $5.$2.Get(1), $7, $1.Get(&$4, 2), bumped§($4, $i))`},
	{isData, `$1 := map[string]struct{ do func(...$T) (int, bool); next *$T }{
			"a": {do: func($2 ...$T) (int, bool) { return len($2), $2 == nil }, next: new($T)}}
		*$1["a"].next = $v; $3 := $1["a"].do; fmt.Println($3()); fmt.Println($3(two§($e, $e))); fmt.Println($3([]$T{}...))
		$P *$1["a"].next, $1["b"].do == nil)`},

	// Generic and recursive types.
	{isOrdered, `var $1 *Tree§[$T]
		for _, $2 := range [...]$T{$v, $v, 3: $v} { $1 = $1.With($2) }
		for $2 := range $1.All { if $P $2); $b { break } }`},
	{isData, `var $1 Step§[$T]; $2 := $n
		$1 = func($3 $T) ($T, Step§[$T]) { if $2--; $2 < 0 { return $3, nil }; return $v, $1 }
		$P $1.Run($v), Step§[$T].Run(nil, $v) == nil)`},
	{isKey, `$1 := Set§[$T]{}; $P $1.Add($v), $1.Add($v), $1.Add($v)); $P len($1), $1); fmt.Printf("%#v\n", $1)`},
	{isData, `$P kindOf§($e), kindOf§[any]($e), kindOf§[error](nil))`},
	{isData, `type $1 map[int]$1; type $2 []$2; type $3 = struct{ m $1; s $2; value $T }
		$4 := $3{$1{1: {2: nil}}, $2{{}, nil, {{}}}, $v}; $4.m[1][$i] = $1{}; $4.s[1] = append($4.s[1], $4.s[2]...)
		$P $4, len($4.s[1][0]))`},

	// The order of calls.
	{isInteger, `$1, $2 := []$T{1, 2, 3}, map[int]*[2]$T{0: {}, 1: {}}; $3 := 0; $4 := func() int { $3++; return $3 % 2 }
		$1[$4()], $2[$4()][$4()] = $T($4()), $T($4()+5); $1[$4()] += $T($4() + 2); $2[$4()][$4()]--
		$5 := [...]int{2: $4(), 0: $4(), $4() + 2}; $P $1, *$2[0], *$2[1], $5, $3)`},
	{isData, `$1 := func($2 string) chan $T { $P $2); $3 := make(chan $T, 1); $3 <- $v; return $3 }; var $4 [2]$T
		select { case $1("first") <- trace§("sent", $e): ; case $4[trace§("index", 1)] = <-$1("second"): }
		$P $4, []$T{<-$1("third"), trace§("between", $e), <-$1("fourth")})`},
	{isData, `$1, $2 := []$T{$v, $v}, 0
		for $2, $1[$2] = range []$T{$v, $v} {}
		for $3, $4 := range $1 { $1 = append($1[:len($1):len($1)], $4); $2 += $3 }
		$P $1, $2)`},

	// Sorting and iterators.
	{isOrdered, `$1 := []$T{$v, $v, $v, $v, $v}; $2 := slices.Clone($1)
		sort.Sort(sort.Reverse(Order§[$T]($1))); slices.Sort($2); $P $1, slices.Index($1, $2[0]), slices.Max($1)); $P slices.Compact($2))`},
	{isData, `$1 := []Pair§[int, $T]{{$n, $v}, {$n, $v}, {$n, $v}, {$n, $v}}
		slices.SortStableFunc($1, func($2, $3 Pair§[int, $T]) int { return cmp.Compare($2.First, $3.First) }); $P $1)`},
	{isData, `$1, $2 := iter.Pull2(each§[$T]($v, $v)); for range $n { fmt.Println($1()) }; $2(); fmt.Println($1())`},
	{isData, `$P func() ($1 $T) {
			for $2 := range each§(1, 2, 3) {
				defer $P $2)
				for _, $3 := range each§[$T]($v, $v) { if $2 == $n { return $3 }; if $b { break }; $1 = $3 }
			}
			return
		}())`},

	// Defer, goto and strings.
	{isInteger, `$P func() ($1 $T) { for $2 := range $T(3) { defer func($3 $T) { $1 = $1*3 + $2 + $3 }($1); $1++ }; return $v }())`},
	{isData, `$P func() $T { $1 := $e; defer func() { $1 = $v }(); return $1 }())`},
	{anything, `$1 := 0
		$2: if $1++; $1 == $n { goto $3 }
		{ $4 := $1 * 2; $P $4) }
		if $1 < 3 { goto $2 }
		$3: $P $1)`},
	{anything, `$1 := $s + "žx"; $2 := []byte($1); $2[0]++; var $3 strings.Builder
		for $4 := len($1) - 1; $4 >= 0; $4-- { $3.WriteByte($1[$4]) }
		fmt.Fprintf(&$3, "%s", append($2, $1[1:]...)); fmt.Printf("%q %v %d\n", $3.String(), []rune($1), copy($2, "ab"))`},

	{isInteger, `len, true := func($1 $T) $T { return $1 + 1 }, 0; const $2 = 1 << 6; type $3 [$2 >> 5]$T
		var int $3; for nil := range int { int[nil] = len($2 - 1) }
		$P int, true)`},

	// Goroutines.
	{isData, `$1, $2 := make(chan $T), make(chan any); $3 := $e
		go func() { defer func() { $2 <- recover() }(); $1 <- $3; panic($3) }()
		$4: for { select { case $3 = <-$1: $1 = nil; continue $4; case $5 := <-$2: $P $3, $5); break $4 } }`},
	{isData, `$1, $2 := make(chan $T, $n), []$T{$v, $v, $v}
		go func($3 chan<- $T) { defer close($3); for _, $4 := range $2 { $3 <- $4 } }($1)
		for $4 := range $1 { $P $4) }
		$5, $6 := <-$1; $P $5, $6)`},
	{isData, `$1 := make(chan $T, 1); var $2 chan int
		for range 3 { select { case $1 <- $v: $P len($1)); case $3, $4 := <-$1: $P $3, $4); case <-$2: } }
		select { case $2 <- $i: ; default: $P cap($1)) }`},
	{isInteger, `var $1 struct { sync.Mutex; total $T }; var $2 sync.WaitGroup
		for _, $3 := range []$T{$v, $v, $v} { $2.Add(1); go func() { defer $2.Done(); $1.Lock(); defer $1.Unlock(); $1.total += $3 }() }
		$2.Wait(); $P $1.total)`},
}

// hazards may panic, in one operation whose operands are ready.
var hazards = []idiom{
	{isData, `panic($e)`},
	{isData, `defer func() { panic(Fault§{code: $n}) }(); defer $P "between"); panic($e)`},
	{isData, `for $1 := range each§(1, 2) { defer $P $1); if $1 == $n { panic($e) } }`},
	{anything, `for range func($1 func() bool) { $1(); $1() } { if $b { break } }`},
	{hasMethods, `var $1 *$T; $2 := $1.Bump; $2(1); $P "bound"); $2(2)`},
	{isData, `$1, $2, $3 := []$T{$v}, $i&1, $e; defer func() { $P $1) }(); $1[0], $1[$2] = $3, $1[0]`},
	{isData, `var $1 *[2]$T; for $2 := range $1 { $P $2, len($1)) }; $P $1[:])`},
	{anything, `panic(Fault§{code: $i})`},
	{isInteger, `$1, $2 := $e, $e&1; $P $1/$2)`},
	{isInteger, `$1, $2 := $e, $e&1; $1 %= $2; $P $1)`},
	{isInteger, `$1, $2 := $e, $i%3; $P $1<<$2)`},
	{isData, `$1, $2 := make([]$T, 2, 3), $i%4; $P $1[$2])`},
	{isData, `var $1 [2]$T; $2, $3 := $i%4, $e; $1[$2] = $3; $P $1)`},
	{isData, `$1, $2, $3 := make([]$T, 2, 3), $i%4, $i%6; $P $1[$2:$3])`},
	{isData, `$1, $2, $3 := make([]$T, 2, 3), $i&3, $i%6; $P $1[1:$2:$3])`},
	{isInteger, `$1, $2 := $s, $e%5; $P $1[$2])`},
	{anything, `$1, $2 := $s, $i%5; $P $1[$2:])`},
	{isData, `$1 := $i%3; $P make([]$T, $1))`},
	{isData, `$1 := make([]$T, $n); $P [2]$T($1))`},
	{isKey, `var $1 map[$T]int; $2 := $e; $P $1[$2]); $1[$2]++`},
	{isData, `var $1 *struct{ n int; value $T }; $P $1.value)`},
	{isData, `var $1 *$T; $2 := $e; *$1 = $2`},
	{isData, `var $1 func() $T; $P $1())`},
	{anything, `var $1 func(); defer $1(); $P "deferred")`},
	{anything, `var $1 Getter§; $2 := $1.Get; $P $2 == nil)`},
	{isFlat, `$1 := choose§[any]($b, $i, $e); $P $1.($T))`},
	{isFlat, `$1 := any($e); $P $1.(Getter§).Get(0))`},
	{isData, `$1 := any($e); $2 := $1; $P $1 == $2)`},
	{isData, `$1, $2 := map[any]int{0: 0}, any($e); $1[$2] = 1; $P len($1))`},
	{isData, `$1, $2 := make(chan $T, 1), $e; close($1); if $b { close($1) }; $1 <- $2`},
}
