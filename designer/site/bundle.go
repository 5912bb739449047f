package site

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path"

	"github.com/evanw/esbuild/pkg/api"

	"fleetsheet/designer/web"
	"fleetsheet/fonts"
)

// oldestBrowsers are those that docs/limits.md states, and that web/engine/browser-check.js names to an older one.
var oldestBrowsers = []api.Engine{
	{Name: api.EngineSafari, Version: "16.4"},
	{Name: api.EngineIOS, Version: "16.4"},
	{Name: api.EngineChrome, Version: "111"},
	{Name: api.EngineEdge, Version: "111"},
	{Name: api.EngineFirefox, Version: "121"},
}

// bundle joins one of the page's scripts or style sheets with all that it imports, in a form that the oldest browsers
// understand. Each of constants replaces a global name.
func bundle(entry string, constants map[string]any) (string, error) {
	return bundleFor(oldestBrowsers, entry, constants)
}

// bundleFor is bundle for any browsers, or with nil for none in particular.
func bundleFor(engines []api.Engine, entry string, constants map[string]any) (string, error) {
	defined := map[string]string{}
	for name, value := range constants {
		text, err := json.Marshal(value)
		if err != nil {
			return "", err
		}
		defined[name] = string(text)
	}
	result := api.Build(api.BuildOptions{
		EntryPoints:      []string{entry},
		Bundle:           true,
		Format:           api.FormatIIFE,
		Define:           defined,
		Engines:          engines,
		Charset:          api.CharsetUTF8,
		MinifyWhitespace: true,
		MinifySyntax:     true,
		Plugins:          []api.Plugin{{Name: "web", Setup: readEmbedded}},
	})
	if len(result.Errors) > 0 {
		return "", errors.New(api.FormatMessages(result.Errors, api.FormatMessagesOptions{})[0])
	}
	return string(result.OutputFiles[0].Contents), nil
}

// readEmbedded makes esbuild read the embedded files in place of the disk.
func readEmbedded(build api.PluginBuild) {
	loaders := map[string]api.Loader{".js": api.LoaderJS, ".css": api.LoaderCSS, ".ttf": api.LoaderDataURL}
	build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: "web"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: "."}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		data, err := readSource(args.Path)
		return api.OnLoadResult{Contents: new(string(data)), Loader: loaders[path.Ext(args.Path)]}, err
	})
}

// readSource returns one of the page's files. The page's only font is the heading font, which the package fonts holds.
func readSource(name string) ([]byte, error) {
	if path.Ext(name) == ".ttf" {
		return fonts.Heading(), nil
	}
	return fs.ReadFile(web.Files, name)
}

// serviceWorker keeps the site for use offline. The stamp makes it differ whenever the page does, which
// is how a browser learns of a new build.
func serviceWorker(small, large []string, stamp string) ([]byte, error) {
	script, err := bundle("workers/offline.js", map[string]any{"SMALL_FILES": small, "LARGE_FILES": large})
	return []byte("// " + stamp + "\n" + script), err
}
