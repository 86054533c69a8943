package puzzles

// Romania is the road map in Russell and Norvig's "Artificial Intelligence: A
// Modern Approach", from Arad to Bucharest, with the positions that their
// aima-python gives the towns.
func Romania() Network {
	return Graph(`
		Arad Zerind 75
		Arad Sibiu 140
		Arad Timisoara 118
		Zerind Oradea 71
		Oradea Sibiu 151
		Sibiu Fagaras 99
		Sibiu Rimnicu 80
		Timisoara Lugoj 111
		Lugoj Mehadia 70
		Mehadia Drobeta 75
		Drobeta Craiova 120
		Rimnicu Craiova 146
		Rimnicu Pitesti 97
		Craiova Pitesti 138
		Fagaras Bucharest 211
		Pitesti Bucharest 101
		Bucharest Giurgiu 90
		Bucharest Urziceni 85
		Urziceni Hirsova 98
		Hirsova Eforie 86
		Urziceni Vaslui 142
		Vaslui Iasi 92
		Iasi Neamt 87
	`).At(map[string][2]float64{
		"Arad": {91, 492}, "Bucharest": {400, 327}, "Craiova": {253, 288}, "Drobeta": {165, 299},
		"Eforie": {562, 293}, "Fagaras": {305, 449}, "Giurgiu": {375, 270}, "Hirsova": {534, 350},
		"Iasi": {473, 506}, "Lugoj": {165, 379}, "Mehadia": {168, 339}, "Neamt": {406, 537},
		"Oradea": {131, 571}, "Pitesti": {320, 368}, "Rimnicu": {233, 410}, "Sibiu": {207, 457},
		"Timisoara": {94, 410}, "Urziceni": {456, 350}, "Vaslui": {509, 444}, "Zerind": {108, 531},
	}).To("Bucharest")
}
