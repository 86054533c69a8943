package gametree

import "searchlab/search/core"

// refuse panics if an option is given that an algorithm would otherwise ignore:
// one of those named, or From.
func refuse(algorithm string, options []core.Option, names ...string) {
	if core.Lookup(options, "From") != nil {
		panic(core.Misuse("%s does not take the option From; set the game's Start or Board, or pass a ready-made board itself", algorithm))
	}
	for _, name := range names {
		if core.Lookup(options, name) != nil {
			panic(core.Misuse("%s does not take the option %s; Minimax, AlphaBeta and Lossy do", algorithm, name))
		}
	}
}

func isLimit(o core.Option) bool {
	return o.Name == "MaxTime" || o.Name == "MaxDepth" || o.Name == "MaxNodes"
}
