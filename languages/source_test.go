package languages_test

// This file finds the phrases in the program's source, so that none goes untranslated.

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/internal/words"
	"fleetsheet/languages"
)

// phraseArguments gives, for each function or method that looks English up, which of its arguments are the English.
var phraseArguments = map[string][]int{
	"Of":           {0},
	"Words":        {0},
	"Word":         {0},
	"Find":         {0},
	"Say":          {0},
	"finishSheet":  {0},
	"Advise":       {1},
	"Count":        {1, 2},
	"say":          {2},
	"adviseOnLoss": {2},
}

// notLookUps share a name with one of those, but translate nothing.
var notLookUps = []string{"rules.Say", "diag.Count", "strings.Count"}

// phrasesInCall returns the literal English that a call hands to a language.
func phrasesInCall(call *ast.CallExpr) (phrases []string) {
	callee, isQualified := call.Fun.(*ast.SelectorExpr)
	if !isQualified || len(call.Args) == 0 || slices.Contains(notLookUps, fmt.Sprint(callee.X, ".", callee.Sel)) {
		return nil
	}
	// With one argument, Find is the method that finds a key of a file.
	if callee.Sel.Name == "Find" && len(call.Args) == 1 {
		return nil
	}
	for _, index := range phraseArguments[callee.Sel.Name] {
		if literal, isLiteral := call.Args[min(index, len(call.Args)-1)].(*ast.BasicLit); isLiteral {
			// A literal that is a number gives "", which has no words.
			phrase, _ := strconv.Unquote(literal.Value)
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

// phrasesInSource reads all of the module but its tests and its commands, whose messages are only in English.
func phrasesInSource(t *testing.T) (phrases []string) {
	module := os.DirFS("..")
	testkit.Must(t, fs.WalkDir(module, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		isHidden := path != "." && strings.HasPrefix(path, ".")
		if entry.IsDir() && (isHidden || path == "cmd") {
			return fs.SkipDir
		}
		if !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		source, err := fs.ReadFile(module, path)
		testkit.Must(t, err)
		file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution)
		testkit.Must(t, err)
		for node := range ast.Preorder(file) {
			if call, isCall := node.(*ast.CallExpr); isCall {
				phrases = append(phrases, phrasesInCall(call)...)
			}
		}
		return nil
	}))
	return phrases
}

// Package packs has the same test for the phrases that the games and their forms bring.
func TestTheBuiltInLanguagesLackNoPhraseOfTheSource(t *testing.T) {
	english := phrasesInSource(t)
	if len(english) < 80 {
		t.Errorf("only %d phrases were found in the code", len(english))
	}
	english = append(english, languages.Phrases()...)
	hasWord := regexp.MustCompile(`[A-Za-z]{2}`)
	for _, option := range languages.Options()[1:] {
		source, err := languages.Source(option.Value)
		testkit.Must(t, err)
		testkit.Contains(t, string(source), "translated by a language model")
		translation, err := languages.BuiltIn(option.Value)
		testkit.Must(t, err)
		for _, phrase := range english {
			if hasWord.MatchString(phrase) && translation.Phrases[words.Key(phrase)] == "" {
				t.Errorf("%s lacks %q", option.Value, phrase)
			}
		}
	}
}
