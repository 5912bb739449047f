package downloads

import (
	"fmt"
	"strings"

	"fleetsheet/designer/forms"
	"fleetsheet/designer/preview"
	"fleetsheet/designer/workspace"
	"fleetsheet/internal/draw"
)

// ProofRequest asks how a download that is pages would come out.
type ProofRequest struct {
	Request
	// Page is the index of the one to draw. If there are fewer, the last is drawn.
	Page int `json:"page"`
}

// Proof is all that can be chosen about a download, and one of its pages as those choices make it.
type Proof struct {
	Choices []PrintChoice `json:"choices"`
	// FileKeys names those under the file's print key that bear on the pages too.
	FileKeys []string `json:"fileKeys"`
	// Download is the ID to ask for, which ends in the chosen format.
	Download string `json:"download"`
	// Summary says what the download will hold.
	Summary string `json:"summary"`
	// Problem says why there are no pages, unless one of the choices does.
	Problem string `json:"problem"`
	// Shown is nil if there are no pages.
	Shown *ProofPage `json:"shown"`
}

// ProofPage is one page of several.
type ProofPage struct {
	Page   preview.Page `json:"page"`
	Count  int          `json:"count"`
	Width  draw.Length  `json:"width"`
	Height draw.Length  `json:"height"`
	// IsClear is set for pictures that have no paper behind them.
	IsClear bool `json:"isClear"`
}

// Prove lays a download out just as Make would, and draws one page of it.
func Prove(w *workspace.Workspace, request ProofRequest) (Proof, error) {
	download, _, err := find(request.Download)
	if err != nil {
		return Proof{}, err
	}
	if download.Group == Lists {
		return Proof{}, fmt.Errorf("%s has no pages to show", download.ID)
	}
	j, err := newJob(w, download, request.Request)
	if err != nil {
		return Proof{}, err
	}
	f := &form{typed: request.Choices, choices: []PrintChoice{}}
	pages := download.print(j, f)
	format := f.one(PrintChoice{Key: "format", Label: "File type"}, formatOptions(download)...)
	encoding := readEncoding(f, format)
	proof := Proof{
		Choices:  f.choices,
		FileKeys: append([]string{}, f.fileKeys...),
		Download: download.stem() + "." + format,
	}
	if f.firstProblem() != nil {
		return proof, nil //nolint:nilerr // The problem is shown beside its choice.
	}
	document, summary, err := pages.show(encoding)
	if err != nil {
		proof.Problem = j.speaker.Error(err).Error()
		return proof, nil
	}
	index := max(0, min(request.Page, len(document.Pages)-1))
	size := document.Pages[index].Size
	_, areTokens := pages.(tokens)
	proof.Summary = summary
	proof.Shown = &ProofPage{
		Page:    new(preview.Painter).Draw(document, index, nil, nil),
		Count:   len(document.Pages),
		Width:   size.W,
		Height:  size.H,
		IsClear: areTokens,
	}
	return proof, nil
}

func formatOptions(download Download) (options []forms.Option) {
	for _, format := range download.formats {
		options = append(options, forms.Option{Value: format, Words: strings.ToUpper(format)})
	}
	return options
}
