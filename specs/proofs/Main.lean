import Monocert.Checker.Check
import Monocert.Checker.Unproved
import Monocert.Console
import Monocert.Meaning.Core
import Monocert.Reader.Bundle
/-! # `monocert-model`: the checker and the meaning, as a command -/
open Monocert Monocert.Reader

def usage : String := "Usage: monocert-model check BUNDLE...
       monocert-model run core|residues|variants BUNDLE DEPTH [ARGUMENT...]

`check` prints `accepted` or `refused: WHY` for each bundle of certificates or refutation.
`run` runs an accepted program. Calls may nest DEPTH deep, tail calls aside."

/-- Gives the certificates, or none for a refutation. -/
def accept (text : String) : Read (Option Bundle) := do
  let header :: coreDocument :: third :: rest := (← documents text).toList | throw "too few documents"
  let [[format]] ← header.value "monocert" | malformed
  let format ← number format
  unless format == 1 || format == 2 do throw "an unknown format"
  let core ← core format coreDocument
  let parents ← coreDocument.table "scopes" fun row => number (row.flatten.headD "")
  match ← header.value "kind" with
  | [["certificates"]] =>
    let bundle ← bundle format core third rest.toArray
    let _ ← bundle.check
    unless Unproved.scopesAreLimited format parents bundle (← scopeLimits format third) do throw "V_FINITE: scopes"
    pure bundle
  | [["refutation"]] =>
    let grows ← if format == 1 then pure (decide core.WellFormed && Unproved.oldCycleGrows core parents (← steps third))
      else pure (decide (← refutation core coreDocument third).Accepted)
    if grows then pure none else throw "V_REFUTATION"
  | _ => throw "an unknown kind"

def acceptFile (path : String) : IO (Read (Option Bundle)) := do
  pure (found "UTF-8" (String.fromUTF8? (← IO.FS.readBinFile path)) >>= accept)

def check (paths : List String) : IO UInt32 :=
  paths.foldlM (init := 0) fun status path => do
    match ← acceptFile path with
    | .ok _ => IO.println "accepted" *> pure status
    | .error reason => IO.println s!"refused: {reason}" *> pure 1

def run (bundle : Bundle) (way : String) (room : Nat) (arguments : List String) : Option Behaviour := do
  let oracle := Console.oracle arguments
  let fuel := 2 ^ 62
  let [main] := bundle.core.entries | none
  let entry := bundle.entry (← bundle.residueOf main)
  match way with
  | "core" => behaviour oracle bundle.core.program (bundle.core.entry (bundle.residueOf · |>.isSome) main) [] fuel room
  | "residues" => behaviour oracle bundle.plainProgram entry [] fuel room
  | "variants" => behaviour oracle bundle.fullProgram entry [] fuel room
  | _ => none

def main : List String → IO UInt32
  | "check" :: first :: rest => check (first :: rest)
  | "run" :: way :: path :: depth :: arguments => do
    match ← acceptFile path with
    | .error reason => IO.eprintln s!"refused: {reason}" *> pure 2
    | .ok bundle =>
      match do run (← bundle) way (← depth.toNat?) arguments with
      | some behaviour => Console.report behaviour
      | none => IO.eprintln usage *> pure 2
  | _ => IO.eprintln usage *> pure 2
