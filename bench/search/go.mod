module searchlab/bench/search

go 1.26.0

require (
	gonum.org/v1/gonum v0.18.0
	searchlab v0.0.0
)

replace searchlab => ../..
