package main

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/designer/downloads"
	"fleetsheet/designer/view"
	"fleetsheet/designer/workspace"
)

// declarations holds the types that have been referred to, by their names in TypeScript.
type declarations map[string]declaration

// declaration is a Go type and its text in TypeScript.
type declaration struct {
	goType reflect.Type
	text   string
}

// nameOf returns a type's name in TypeScript, which has no packages. That is its name in Go, but for the types that
// lean on their packages' names, or would hide one of a browser's own.
func nameOf(goType reflect.Type) string {
	switch goType {
	case reflect.TypeFor[view.Request]():
		return "ViewRequest"
	case reflect.TypeFor[downloads.Request]():
		return "DownloadRequest"
	case reflect.TypeFor[workspace.File]():
		return "PlainFile"
	case reflect.TypeFor[battles.Selection]():
		return "UnitSelection"
	}
	return goType.Name()
}

// refer returns the way to write a type, and declares any named ones that it needs.
func (d declarations) refer(goType reflect.Type) string {
	isGeneric := strings.Contains(goType.Name(), "[")
	isComposite := slices.Contains([]reflect.Kind{reflect.Struct, reflect.Slice, reflect.Array}, goType.Kind())
	if goType.Name() == "" || isGeneric || !isComposite {
		return d.spellOut(goType)
	}
	name := nameOf(goType)
	if known, isDeclared := d[name]; isDeclared {
		if known.goType != goType {
			panic(fmt.Sprintf("%v and %v would both be %s; rename one, or add it to nameOf", known.goType, goType, name))
		}
		return name
	}
	// The name is taken first, since a type may refer to itself.
	d[name] = declaration{goType: goType}
	d[name] = declaration{goType: goType, text: d.declare(name, goType)}
	return name
}

func (d declarations) declare(name string, goType reflect.Type) string {
	if goType.Kind() != reflect.Struct {
		return fmt.Sprintf("export type %s = %s;", name, d.spellOut(goType))
	}
	keys := d.keysOf(goType)
	if len(keys) == 0 {
		// An interface with no keys would take any object.
		return fmt.Sprintf("export type %s = Record<string, never>;", name)
	}
	return fmt.Sprintf("export interface %s {\n  %s;\n}", name, strings.Join(keys, ";\n  "))
}

// spellOut writes a type without using its own name.
func (d declarations) spellOut(goType reflect.Type) string {
	switch goType.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return "string"
	case reflect.Int, reflect.Int64, reflect.Float64:
		return "number"
	case reflect.Pointer:
		return d.refer(goType.Elem())
	case reflect.Slice, reflect.Array:
		// Bytes are sent in base 64.
		if goType.Elem().Kind() == reflect.Uint8 {
			return "string"
		}
		return d.refer(goType.Elem()) + "[]"
	case reflect.Map:
		return fmt.Sprintf("Record<%s, %s>", d.refer(goType.Key()), d.refer(goType.Elem()))
	case reflect.Struct:
		return inBraces(d.keysOf(goType))
	}
	panic(fmt.Sprintf("%v has no type in TypeScript", goType))
}

func inBraces(keys []string) string { return "{ " + strings.Join(keys, "; ") + " }" }

// keysOf writes each key of a struct with its type. Those of an embedded struct count as its own.
func (d declarations) keysOf(goType reflect.Type) (keys []string) {
	for _, field := range reflect.VisibleFields(goType) {
		if field.IsExported() && !field.Anonymous && field.Tag.Get("page") != "-" {
			keys = append(keys, d.keyOf(field))
		}
	}
	return keys
}

func (d declarations) keyOf(field reflect.StructField) string {
	name, jsonOptions, _ := strings.Cut(field.Tag.Get("json"), ",")
	name = cmp.Or(name, field.Name)
	mayBeOmitted := strings.HasPrefix(jsonOptions, "omit")
	tag := field.Tag.Get("page")
	options := strings.Split(tag, ",")
	if mayBeOmitted || slices.Contains(options, "optional") {
		name += "?"
	}
	if stated, isStated := strings.CutPrefix(tag, "type="); isStated {
		return name + ": " + strings.ReplaceAll(stated, "'", `"`)
	}
	written := d.refer(field.Type)
	if slices.Contains(options, "partial") {
		written = "Partial<" + written + ">"
	}
	isNullPointer := field.Type.Kind() == reflect.Pointer && !mayBeOmitted
	if isNullPointer || slices.Contains(options, "nullable") {
		written += " | null"
	}
	return name + ": " + written
}

// union writes a line for each kind of object: its op, the keys that all the kinds have, and then its own.
func (d declarations) union(kinds map[string]reflect.Type, sharedKeys []string) string {
	var lines strings.Builder
	for _, op := range slices.Sorted(maps.Keys(kinds)) {
		keys := slices.Concat([]string{"op: " + strconv.Quote(op)}, sharedKeys, d.keysOf(kinds[op]))
		lines.WriteString("\n  | " + inBraces(keys))
	}
	return lines.String()
}
