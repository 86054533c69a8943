package engine_test

import (
	"context"
	"flag"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/txtar"

	"searchlab/kernel/compile"
	"searchlab/kernel/engine"
)

// withCompiler returns a notebook that can compile. No cell of it may stay in the
// interpreter through a fault of the compiled engine's.
func withCompiler(tb testing.TB, options engine.Options) *notebook {
	if err := warmUp(); err != nil {
		tb.Fatal(err)
	}
	options.OnStay = func(why error) {
		if tb.Log("stays:", why); strings.Contains(why.Error(), "failed") || strings.Contains(why.Error(), "could not") {
			tb.Error(why)
		}
	}
	return newNotebook(tb, options)
}

var warmUp = sync.OnceValue(func() error { return compile.WarmUp(context.Background()) })

var everyCase = flag.Bool("every", false, "compile every notebook case, not only those about carrying")

// sample skips most cases, since each cell that is compiled takes a tenth of a second.
func sample(t *testing.T) {
	if !*everyCase && !strings.Contains(t.Name(), "/carry-") {
		t.Skip("run with -every")
	}
}

func TestCasesCompiled(t *testing.T) {
	forEachCase(t, func(t *testing.T, c *txtar.Archive) {
		sample(t)
		runCase(t, withCompiler(t, engine.Options{Mode: engine.Compile}), c)
	})
}

func TestCasesAuto(t *testing.T) {
	forEachCase(t, func(t *testing.T, c *txtar.Archive) {
		sample(t)
		runCase(t, withCompiler(t, engine.Options{Mode: engine.Auto}), c)
	})
}

var handOverSeed = flag.Uint64("handover", 1, "the seed of the steps at which cells are handed over")

func TestCasesHandedOver(t *testing.T) {
	forEachCase(t, func(t *testing.T, c *txtar.Archive) {
		sample(t)
		random := rand.New(rand.NewPCG(*handOverSeed, uint64(len(txtar.Format(c)))))
		step := func() int { return random.IntN(1 << random.IntN(8)) } // most cells are short
		runCase(t, withCompiler(t, engine.Options{Mode: engine.Auto, HandOverAt: step}), c)
	})
}
