---
monocert: 1
kind: refutation
---
files: |
  0 polyrec.mc
  1 %3Clibrary%3E/prelude.mc
literals: |
  0 int 0
  1 int 1
traits: ""
scopes: |
  0 0;;
  1 0; a;
  2 0; a;
extern_types: ""
types: |
  0 Int
  1 Bool
  2 variable 1 0
  3 data 0 2
  4 variable 2 0
  5 data 0 4
  6 arrow 0 0
  7 arrow 4 6
data: |
  0 List 1:5:10 1; Nil; Cons 2 3
externs: ""
impls: ""
rows: ""
uses: |
  0 definition 0; 5;;
definitions: |
  0 grow 0:3:4 2 7
bodies: |
  0 param t4; param t0; literal t0 @0; primitive t1 @equal 1 2; switch 3; case @1; literal t0 @0; return 6; otherwise; literal t0 @1; list t5 0; literal t0 @1; primitive t0 @subtract 1 11; call t0 @0 10 12; primitive t0 @add 9 13; return 14
places: |
  0 3:9:x 3:15:n 3:38 3:35 3:35 0:0 3:45 3:45 0:0 3:52 3:61 3:70 3:68 3:56 3:54 3:54
constants: order
kinds: ""
nodes: ""
families: ""
graphs: ""
roots: none
---
cycle: |
  0 use 0 0 0
end: 1
