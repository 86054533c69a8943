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

	// Goroutines.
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
