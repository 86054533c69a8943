package kernel

import (
	"context"
	"os"
	"strconv"
)

// WhileJupyterLives returns a context that also ends when the Jupyter that
// started this process does, so that a killed server leaves no kernels behind.
func WhileJupyterLives(ctx context.Context) context.Context {
	parent, err := strconv.Atoi(os.Getenv("JPY_PARENT_PID"))
	if err != nil {
		return ctx
	}
	ctx, cancel := context.WithCancel(ctx)
	go watchParent(parent, cancel)
	return ctx
}
