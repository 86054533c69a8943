package stdlib

import "testing"

// BenchmarkImport loads packages as the first cell of a kernel does.
func BenchmarkImport(b *testing.B) {
	for _, name := range []string{"fmt", "slices", "search", "puzzles", "games"} {
		b.Run(name, func(b *testing.B) {
			path, _ := PathOf(name)
			b.ReportAllocs()
			for b.Loop() {
				clear(loaded.units)
				clear(loaded.packages)
				mustImport(b, path)
			}
		})
	}
}
