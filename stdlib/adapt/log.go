package adapt

import "log"

// noCaller is a call depth beyond the stack, so that log.Lshortfile shows "???"
// rather than a file of the kernel.
const noCaller = 1 << 30

func logAdapters() table {
	std := log.New(stream{notebookErr}, "", log.LstdFlags) // the kernel's own logger is left alone
	adapters := table{
		"Default": func() *log.Logger { return std },
		"Flags":   std.Flags, "SetFlags": std.SetFlags,
		"Prefix": std.Prefix, "SetPrefix": std.SetPrefix,
		"Writer": std.Writer, "SetOutput": std.SetOutput,
		"Output": std.Output,
	}
	for name, after := range map[string]func(message string){
		"Print": func(string) {},
		"Fatal": func(string) { Exit(1) },
		"Panic": func(message string) { panic(message) },
	} {
		emit := func(l *log.Logger, message []byte) {
			_ = l.Output(noCaller, string(message)) // as in package log, a failed write goes unreported
			after(string(message))
		}
		adapters[name] = func(a ...any) { emit(std, appendPrint(nil, a...)) }
		adapters[name+"ln"] = func(a ...any) { emit(std, appendPrintln(nil, a...)) }
		adapters[name+"f"] = func(format string, a ...any) { emit(std, appendPrintf(nil, format, a...)) }
		adapters["Logger."+name] = func(l *log.Logger, a ...any) { emit(l, appendPrint(nil, a...)) }
		adapters["Logger."+name+"ln"] = func(l *log.Logger, a ...any) { emit(l, appendPrintln(nil, a...)) }
		adapters["Logger."+name+"f"] = func(l *log.Logger, format string, a ...any) { emit(l, appendPrintf(nil, format, a...)) }
	}
	return adapters
}
