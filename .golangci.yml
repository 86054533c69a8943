version: "2"
linters:
  default: standard
formatters:
  enable: [gofmt]
run:
  allow-parallel-runners: true
