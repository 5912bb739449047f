package editing

import (
	"fleetsheet/designer/numbering"
	"fleetsheet/designer/workspace"
)

// TypingRequest names a field that the player has finished typing in.
type TypingRequest struct {
	workspace.Subject
	Identities numbering.Identities `json:"identities"`
	// Of and Path name the field as an edit does.
	Of   int      `json:"of"`
	Path []string `json:"path"`
	// Was is what the field held before the first key.
	Was string `json:"was"`
}

// News is what has followed from some typing.
type News struct {
	// Said is empty if nothing has.
	Said   string  `json:"said"`
	Remedy *Remedy `json:"remedy"`
}

// AfterTyping tells what has followed from all the typing in a field, and nothing of the values on the way. It mends
// nothing, since the next field that the player types in may put things right again.
func AfterTyping(w *workspace.Workspace, request TypingRequest) (News, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return News{}, err
	}
	now := numbering.Match(source.Read(), request.Identities)
	defer w.Remember(now.Reading)
	if now.Fleet == nil || !now.Has(request.Of) {
		return News{}, nil
	}
	typingBack := Edit{Heading{Op: "set", Of: request.Of, Typed: true}, Set{Path: request.Path, Value: request.Was}}
	before, err := Apply(source, now, typingBack)
	if err != nil {
		return News{}, err
	}
	typing := task{source: source, from: before.Version, target: before.Version.Element(request.Of)}
	outcome := typing.withConsequences(Outcome{Version: now}, now, typingBack.Action)
	return News{Said: outcome.Said, Remedy: outcome.Remedy}, nil
}
