// Package runtime holds the Go that emitted programs need besides their own.
//
// It is never imported. The back end copies a declaration, with its comment and its methods, into a program that
// mentions its name, and then whatever that declaration mentions, packages included. So a blank line must stand between
// declarations, each declares one name, and no name holds an underscore or is `v` and a number. Give a variable
// its type: in a program of several packages, only one of them can use a variable that has none.
package runtime
