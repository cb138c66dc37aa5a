---
monocert: 1
kind: certificates
---
files: |
  0 package.mc
literals: |
  0 text .
  1 text -
traits: ""
scopes: |
  0 0;;
extern_types: |
  0 Builder 0:1:13 pointer strings Builder
types: |
  0 Int
  1 Text
  2 data 0
  3 arrow 2 1
data: |
  0 Shape 0:3:10 0; Dot; Line length 0
externs: |
  0 repeat 0:2:11 strings Repeat; 1 0; 1
impls: ""
rows: ""
uses: ""
definitions: |
  0 draw 0:4:8 0 3
bodies: |
  0 param t2; switch 0; case @0; literal t1 @0; return 3; case @1; field t0 @0 5; literal t1 @1; extern t1 @0 7 6; return 8; end
places: |
  0 4:13:shape 4:35 0:0 4:56 4:56 0:0 4:35:n 4:79 4:72 4:72 0:0
constants: order
kinds: ""
nodes: ""
families: ""
graphs: ""
roots: package shapes 0
---
bounds: |
  0
types: |
  0 Int
  1 Text
  2 data 0
  3 arrow 2 1
instances: |
  0 0;; 0 1 2 3
layouts: |
  0 2 0;; 0
---
residue: 0 draw
origin: 0 draw
instantiation: instance 0; root
finiteness: none
b017: none
marks: none
signature: t3
body: param t2; switch 0; case @0; literal t1 @0; return 3; case @1; field t0 @0 5; literal t1 @1; extern t1 @0 7 6; return 8; end
---
sets: ""
inert: types 0 1 2
parallel: kinds
end: 1
