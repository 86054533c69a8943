package ipynb

import (
	"strings"
	"testing"
)

// stored is laid out as nbformat writes it.
const stored = `{
 "cells": [
  {
   "attachments": {
    "a.png": {
     "image/png": "AAAA"
    }
   },
   "cell_type": "markdown",
   "id": "one",
   "metadata": {
    "exact": 12345678901234567890.10,
    "odd": "\ud83d"
   },
   "source": [
    "# Kůň <b>\n",
    "![](attachment:a.png)"
   ]
  },
  {
   "cell_type": "code",
   "execution_count": 1,
   "id": "two",
   "metadata": {
    "tags": [
     "raises-exception"
    ]
   },
   "outputs": [
    {
     "data": {
      "image/png": "AA\nAA",
      "text/html": [
       "<p>\n",
       "x"
      ]
     },
     "execution_count": 1,
     "metadata": {},
     "output_type": "execute_result"
    }
   ],
   "source": "x"
  }
 ],
 "metadata": {
  "kernelspec": {
   "language": "Go"
  }
 },
 "nbformat": 4,
 "nbformat_minor": 5
}
`

func TestAFileComesBackAsItWas(t *testing.T) {
	for _, text := range []string{stored, "\uFEFF" + stored, strings.ReplaceAll(stored, "\n", "\r\n")} {
		nb, err := Parse([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		code := nb.Cells[1]
		if nb.Language != "go" || nb.Cells[0].Source() != "# Kůň <b>\n![](attachment:a.png)" || code.Source() != "x" ||
			!code.HasTag("raises-exception") || !code.Shows("text/html") || code.Shows("text/plain") {
			t.Errorf("misread: %+v", nb)
		}
		code.ClearOutputs()
		code.SetOutputs(1, []Output{Result(1, map[string]any{"text/html": "<p>\nx", "image/png": "AA\nAA"})})
		nb.SetDefault("kernelspec", nil)
		if got := string(nb.Bytes()); got != stored {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestOtherFilesAreRefusedWithTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                      "not a notebook",
		"null":                                  "not a notebook",
		stored[:100]:                            "not a notebook",
		`{"nbformat": 4}`:                       "lacks nbformat or cells",
		`{"nbformat": 3}`:                       "format 3",
		`{"nbformat": 4, "cells": [null]}`:      "cell 1 is damaged",
		strings.Replace(stored, "ů", "\xf9", 1): "UTF-8",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", text, err, cause)
		}
	}
}
