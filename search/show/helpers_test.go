package show

import (
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"searchlab/search/frontend"
)

// A page records what is displayed on it.
type page struct {
	frontend.Frontend
	outputs []frontend.Bundle
	ids     []string
}

func newPage(t *testing.T) *page {
	p := &page{Frontend: frontend.Terminal}
	frontend.SetHost(host{p})
	t.Cleanup(func() { frontend.SetHost(host{frontend.Terminal}) })
	return p
}

func (p *page) Display(b frontend.Bundle, id string) {
	p.outputs, p.ids = append(p.outputs, b), append(p.ids, id)
}

func (p *page) Update(b frontend.Bundle, id string) {
	for i := range p.ids {
		if p.ids[i] == id {
			p.outputs[i] = b
		}
	}
}

type host struct{ f frontend.Frontend }

func (h host) Frontend() frontend.Frontend { return h.f }
func (host) Poll()                         {}

// An element is a parsed piece of HTML or SVG.
type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
	Children   []element  `xml:",any"`
}

func (e element) attribute(name string) string {
	for _, a := range e.Attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// all returns the element and its descendants that have the given name, or all of them for "".
func (e element) all(name string) (found []element) {
	if name == "" || e.XMLName.Local == name {
		found = append(found, e)
	}
	for _, child := range e.Children {
		found = append(found, child.all(name)...)
	}
	return found
}

func parse(t *testing.T, source string) (root element) {
	t.Helper()
	d := xml.NewDecoder(strings.NewReader(source))
	if err := d.Decode(&root); err != nil {
		t.Fatalf("%v in %.300s", err, source)
	}
	if _, err := d.Token(); err != io.EOF {
		t.Fatalf("there is more after the root of %.300s", source)
	}
	return root
}

var imgTag = regexp.MustCompile(`(<img [^>]*)>`)

func parseHTML(t *testing.T, html string) element {
	t.Helper()
	return parse(t, "<div>"+imgTag.ReplaceAllString(html, "$1/>")+"</div>")
}

// images returns the SVG documents inside some HTML.
func images(t *testing.T, html string) (documents []element) {
	t.Helper()
	for _, img := range parseHTML(t, html).all("img") {
		if data, ok := strings.CutPrefix(img.attribute("src"), "data:image/svg+xml;base64,"); ok {
			documents = append(documents, parse(t, string(decode(t, data))))
		}
	}
	return documents
}

func decode(t *testing.T, data string) []byte {
	t.Helper()
	bytes, err := base64.StdEncoding.DecodeString(data)
	if err != nil {
		t.Fatal(err)
	}
	return bytes
}

func wantPanic(t *testing.T, message string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if got := fmt.Sprint(recover()); !strings.Contains(got, message) {
			t.Errorf("panic: got %q, want it to hold %q", got, message)
		}
	}()
	f()
}

func wantText(t *testing.T, x any, want string) {
	t.Helper()
	if got := Render(x)["text/plain"]; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
