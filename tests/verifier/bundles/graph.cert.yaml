---
monocert: 1
kind: certificates
---
files: |
  0 main.mc
literals: |
  0 int 1
traits: ""
scopes: |
  0 0;;
extern_types: ""
types: |
  0 Int
  1 data 0
  2 arrow 0 0
  3 Unit
  4 tuple 1 0
  5 data 1
  6 arrow 0 4
data: |
  0 Ints 0:4:1 0; Nil; Cons 0 1
  1 Steps 0:5:1 0; Stop; Step 2 5
externs: ""
impls: ""
rows: ""
uses: |
  0 definition 0;;;
  1 definition 1;;;
  2 definition 2;;;
definitions: |
  0 run 0:1:1 0 6
  1 work 0:2:1 0 2
  2 one 0:3:1 0 0
bodies: |
  0 param t0; list t1 0 0; mention @1; graph t0 @1 0; graph t3 @2; graph t4 @0 1 3; return 5
  1 param t0; constant t0 @2; primitive t0 @add 0 1; return 2
  2 literal t0 @0; return 0
places: |
  0 1:1:x 0:0 0:0 0:0 0:0 0:0 0:0
  1 2:1:x 0:0 0:0 0:0
  2 3:1 0:0
constants: order 2
kinds: |
  0 scatter Split 0:6:1; in items 1 2
  1 compute Work 0:7:1; in x 0 -; out y 0 - 1
  2 gather Collect 0:8:1; out items 1 2 -
nodes: |
  0 split 0
  1 workers_0 1
  2 workers_1 1
  3 collect 2
  4 solo 1
  5 spare_0 1
families: |
  0 workers 1 1 2
  1 spare 1 5 1
graphs: |
  0 fan; 0 1 2 3 4; 0 0 1 0; 0 1 2 0; 1 0 3 0; 2 0 3 1
  1 single; 5
  2 empty;
roots: package shards 0
---
bounds: |
  0
types: |
  0 Int
  1 data 0
  2 arrow 0 0
  3 Unit
  4 tuple 1 0
  5 data 1
  6 arrow 0 4
instances: |
  0 0;; 0 1 2 3 4 5 6
layouts: |
  0 1 0;; 0 1
  1 5 0;; 2 5
---
residue: 0 run
origin: 0 run
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 2 0 -
signature: t6
body: param t0; list t1 0 0; mention @1; graph t0 @1 0; graph t3 @2; graph t4 @0 1 3; return 5
---
residue: 1 work
origin: 1 work
instantiation: instance 0; demanded by 0 at 2
finiteness: none
b017: none
marks: total 1 0 -; pure
signature: t2
body: param t0; constant t0 @2; primitive t0 @add 0 1; return 2
---
residue: 2 one
origin: 2 one
instantiation: instance 0; demanded by 1 at 1
finiteness: none
b017: none
marks: total 0 0 -; pure
signature: t0
body: literal t0 @0; return 0
---
sets: ""
inert: types 0
parallel: kinds 1
end: 3
