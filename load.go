package fleetsheet

import (
	"io/fs"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/languages"
	"fleetsheet/packs"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
	"fleetsheet/templates"
)

// LoadOptions say what a file is read against.
type LoadOptions struct {
	// Games are the built-in ones unless others are given.
	Games catalog.Games
	// Fonts are those that the text must be printable in.
	Fonts *Fonts
	// AnyText is for a fleet that is only to be listed. Its text is not held to the fonts, and its own font, template
	// and pictures are not read.
	AnyText bool
}

// reader returns the one reader that every function in this file goes through.
func (o LoadOptions) reader(files fleets.Files) battles.Reader {
	return battles.Reader{Files: files, Games: o.Games, Fonts: o.Fonts, AnyText: o.AnyText}
}

// Folder gives the files of a file system to the functions that take fleets.Files.
func Folder(files fs.FS) fleets.Files { return fleets.Folder(files) }

// ReadAny reads a fleet file, or all the fleets of a battle file. It returns as much as it can make out, even with
// errors. Such fleets can be looked at, but not printed.
func ReadAny(path string, files fleets.Files, options LoadOptions) ([]*Fleet, Problems) {
	battle, problems := options.reader(files).Read(path)
	return fleetsOf(battle), problems
}

// Load reads the fleet file at a path, with its includes. If the file has errors, the error is [Problems].
func Load(files fs.FS, path string, options LoadOptions) (*Fleet, error) {
	fleet, problems := onlyFleet(options.reader(Folder(files)).Read(path))
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return fleet, nil
}

// Read is Load for a file that is already in memory. Its includes are in a [Folder], or nil for none.
// Like [ReadAny], it returns what it can even with errors.
func Read(path string, data []byte, includes fleets.Files, options LoadOptions) (*Fleet, Problems) {
	return onlyFleet(options.reader(includes).ReadText(path, data))
}

// onlyFleet takes the result of reading a file that must be a fleet file.
func onlyFleet(battle *battles.Battle, problems Problems) (*Fleet, Problems) {
	if battle == nil {
		return nil, problems
	}
	if battle.File != nil {
		return nil, fleets.NotAFleet(battle.File.File)
	}
	return fleetsOf(battle)[0], problems
}

// LoadBattle reads the battle file at a path, with its fleets. If any has errors, the error is [Problems].
func LoadBattle(files fs.FS, path string, options LoadOptions) (*Battle, error) {
	battle, problems := options.reader(Folder(files)).Read(path)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	if battle.File == nil {
		return nil, diag.Errorf(diag.Pos{File: path}, "this is a fleet file, where a battle file is needed")
	}
	return &Battle{Battle: battle.File, Fleets: fleetsOf(battle)}, nil
}

// Check returns the errors of the fleet file or battle file at a path, and then its advice.
// Their Err method gives an error or nil.
func Check(files fs.FS, path string, options LoadOptions) Problems {
	battle, problems := options.reader(Folder(files)).Read(path)
	if battle != nil {
		problems = append(problems, battle.Advice()...)
	}
	return append(problems.Errors(), problems.Advice()...)
}

// ReadTemplate reads a form of one's own, for [PrintOptions].
func ReadTemplate(path string, data []byte, options LoadOptions) (*templates.Template, error) {
	return options.reader(nil).ReadTemplate(path, data)
}

// ReadLanguage reads a language file of one's own, for [PrintOptions]. The built-in ones are in package languages.
func ReadLanguage(path string, data []byte, options LoadOptions) (*languages.Language, error) {
	return options.reader(nil).ReadLanguage(path, data)
}

// Fonts is the type that pages are set in. It keeps what it has measured, so pass the same one to every call of a job,
// but to only one call at a time. Where an option leaves it nil, the built-in fonts are used. Those give way to a font
// that a fleet names.
type Fonts = fonts.Choice

// NewFonts returns the built-in fonts.
func NewFonts() *Fonts { return fonts.ChooseBuiltIn() }

// LoadFonts returns a TrueType font of one's own, with the built-in fonts to fill in what it lacks.
func LoadFonts(ttf []byte) (*Fonts, error) { return fonts.ChooseOwn(ttf) }

// Games returns the built-in games. To add one, append a [rules.Game] that is also a [templates.GameWithForms], and
// pass the result in [LoadOptions].
func Games() catalog.Games { return games.All() }

// ReadGame reads the game in a folder or a zip, for [LoadOptions] or [PrintOptions].
// A fleet that names one by its path needs no such call.
func ReadGame(path string, files fleets.Files) (rules.Game, error) {
	return catalog.OpenNamed(files, path)
}

// CheckGame tries all of a game that is written as a folder: its types, its worked figures, its forms and its example
// fleet. It returns how many worked figures there are.
func CheckGame(game rules.Game, fonts *Fonts) (figures int, err error) {
	return packs.TryGame(game, fonts)
}

// Starter returns the fleet file that a new player of a game starts from. For a game from a folder, the file's game key
// is set to gameKey, which is usually the folder's path.
func Starter(game rules.Game, gameKey string) ([]byte, error) { return catalog.Starter(game, gameKey) }
