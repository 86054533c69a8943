package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"searchlab"
	"searchlab/classroom"
)

func runCommand(in *invocation) error {
	runner := classroom.Runner{Start: startOwnWorker, TimeLimit: 5 * time.Minute}
	in.Func("timeout", "the time `limit` of each notebook, such as 30s or 2m; 0 is none (default 5m)", func(text string) (err error) {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			text += "s"
		}
		if runner.TimeLimit, err = time.ParseDuration(text); err != nil || runner.TimeLimit < 0 {
			return errors.New("want a time such as 30s or 2m")
		}
		return nil
	})
	in.IntVar(&runner.Jobs, "jobs", 1, "how many notebooks run at once")
	in.BoolVar(&runner.KeepGoing, "keep-going", false, "run the cells after an error too")
	in.BoolVar(&runner.AllowUnsolved, "allow-unsolved", false, "accept exercises that have not been attempted")
	in.BoolVar(&runner.NoSave, "no-save", false, "leave the files as they are")
	var lessons *string
	in.Func("against", "grade with the checks of the lecturer's notebook or `folder`, and change no file", func(path string) error {
		lessons = &path
		return nil
	})
	files, err := classroom.Find(in.parse(1, math.MaxInt))
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	var reports classroom.Reports
	if lessons == nil {
		reports = runner.RunAll(ctx, files)
	} else if reports, err = runner.Grade(ctx, *lessons, files); err != nil {
		return err
	}
	if fmt.Print(reports); !reports.OK() {
		return errReported
	}
	return nil
}

func studentCommand(in *invocation) error {
	operands := in.parse(2, 2)
	kept, err := classroom.CopyForStudents(operands[0], operands[1])
	if err != nil {
		return err
	}
	for _, name := range kept {
		fmt.Fprintf(os.Stderr, "%s was edited, so it is not replaced. Delete it to get a new copy.\n", filepath.Join(operands[1], name))
	}
	if len(kept) > 0 {
		return errReported
	}
	fmt.Println("The students' copies are in", operands[1])
	return nil
}

func notebooksCommand(in *invocation) error {
	solutions := in.Bool("solutions", false, "unpack the lecturer's notebooks, with the exercises solved")
	operands := in.parse(0, 1)
	_, err := unpackCourse(operands, *solutions)
	return err
}

// unpackCourse unpacks to the folder among the operands, or else to one in the user's home.
func unpackCourse(operands []string, solutions bool) (folder string, err error) {
	switch {
	case len(operands) > 0:
		folder = operands[0]
	case solutions:
		folder, err = inHome("searchlab-solutions")
	default:
		folder, err = inHome("searchlab-notebooks")
	}
	course, subErr := fs.Sub(searchlab.Course, "notebooks")
	if err = errors.Join(err, subErr); err != nil {
		return "", err
	}
	handout, err := classroom.Collect(course, solutions)
	if err != nil {
		return "", err
	}
	kept, err := handout.Unpack(folder)
	if err != nil {
		return "", err
	}
	fmt.Println("The notebooks are in", folder)
	for _, name := range kept {
		fmt.Println("Kept your version of", name)
	}
	return folder, nil
}

func inHome(name string) (string, error) {
	home, err := os.UserHomeDir()
	return filepath.Join(home, name), err
}
