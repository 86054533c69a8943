package main

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"syscall"

	"searchlab"
	"searchlab/kernel"
	"searchlab/kernel/cell"
	"searchlab/kernel/wire"
	"searchlab/kernel/worker"
)

func kernelCommand(in *invocation) error {
	runtime.GOMAXPROCS(1) // this process only passes messages on, and more threads would wake each other for that
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // the log may lose its reader
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()

	// Some clients, such as jupyter run, append their own arguments.
	in.args = in.args[:min(1, len(in.args))]
	connection, err := wire.ReadConnection(in.parse(1, 1)[0])
	if err != nil {
		return err
	}
	engine, err := startOwnWorker("")
	if err != nil {
		return err
	}
	k, err := kernel.Listen(connection, engine, searchlab.Version)
	if err != nil {
		return err
	}
	go func() {
		for range interrupts {
			k.Interrupt()
		}
	}()
	return k.Serve(kernel.WhileJupyterLives(ctx))
}

func workerCommand(*invocation) error { return worker.Serve(newEngine) }

func startOwnWorker(dir string) (cell.Engine, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return startWorker(self, dir)
}

func startWorker(command, dir string) (cell.Engine, error) {
	return worker.Start(func() *exec.Cmd {
		cmd := exec.Command(command, "worker")
		cmd.Dir = dir
		return cmd
	})
}
