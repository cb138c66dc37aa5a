// Package plain is generated from plain.mc.
package plain

//go:generate monocert emit plain.mc --package plain -o plain.go
