"""The cells that must not cost a student their work."""

STUDENT_WORK = """
type Board [2]int
board := Board{3, 4}
seen := map[Board]bool{board: true}
func counter() func() int { n := 0; return func() int { n++; return n } }
next := counter()
"""

# Each says "started", and then runs until it is interrupted.
ENDLESS = {
    name: f'fmt.Println("started")\n{code}'
    for name, code in {
        "loop": "for {}",
        "loop that recovers": "for { func() { defer func() { recover() }(); for {} }() }",
        "loop in a goroutine": "var wg sync.WaitGroup\nwg.Go(func() { for {} })\nwg.Wait()",
        "library search": "search.DFS(puzzles.Queens(60))",
        "search of one's own problem": """search.IterativeDeepening(search.Problem[int]{
            Next: func(n int) []int { return []int{2*n + 1, 2*n + 2} }, Goal: func(int) bool { return false }})""",
        "sleep": "time.Sleep(time.Hour)",
        "channel": "func() { c := make(chan int); time.AfterFunc(time.Hour, func() { c <- 1 }); <-c }()",
        "select": "select { case <-time.After(time.Hour): }",
        "lock": "func() { var m sync.Mutex; m.Lock(); time.AfterFunc(time.Hour, m.Unlock); m.Lock() }()",
        "input": "var line string\nfmt.Scan(&line)",
        "print loop": "for i := 0; ; i++ { fmt.Println(i) }",
    }.items()
}

# Each ends by itself, with a message that has the given words.
FATAL = {
    "recursion": ("func dive(n int) int { return dive(n+1) + 1 }\ndive(0)", "dive"),
    "recursion through String": (
        'type Loop int\nfunc (l Loop) String() string { return fmt.Sprintf("%v", l) }\nfmt.Println(Loop(1))',
        "Loop.String",
    ),
    "panic": ("func at(i int) int { return []int{1}[i] }\nat(5)", "index out of range"),
    "panic in a goroutine": ('go func() { panic("lost knight") }()\ntime.Sleep(time.Minute)', "lost knight"),
    "os.Exit": ("os.Exit(3)", "os.Exit(3)"),
    "log.Fatal": ('log.Fatal("no way")', "no way"),
    "huge make": ("size := 1 << 42\nlen(make([]int, size))", "memory"),
    "growing memory": (
        "func hoard() { var all [][]byte; for { all = append(all, bytes.Repeat([]byte{1}, 1<<20)) } }\nhoard()",
        "memory",
    ),
}
