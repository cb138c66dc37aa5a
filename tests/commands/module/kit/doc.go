// Package kit is generated from kit.mc.
package kit

//go:generate monocert emit kit.mc --package kit -o kit.go
