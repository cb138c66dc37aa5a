---
monocert: 1
kind: certificates
---
files: |
  0 main.mc
literals: |
  0 int 1
  1 int 2
traits: ""
scopes: |
  0 0;;
extern_types: ""
types: |
  0 Int
  1 arrow 0 0
  2 arrow 0 1
  3 arrow 1 1
  4 arrow 0 2
  5 Ref 1
data: ""
externs: ""
impls: ""
rows: ""
uses: |
  0 definition 0;;;
  1 definition 1;;;
  2 definition 2;;;
  3 definition 3;;;
definitions: |
  0 main 0:1:1 0 0
  1 first 0:2:1 0 4
  2 twice 0:3:1 0 3
  3 second 0:4:1 0 4
bodies: |
  0 literal t0 @0; literal t0 @1; closure t2 @1 0; apply t1 2 1; call t0 @2 3 0; closure t1 @3 0 1; call t0 @2 5 4; return 6
  1 param t0; param t0; param t0; return 0
  2 param t1; param t0; apply t0 0 1; primitive t5 @refNew 0; apply t0 0 2; return 4
  3 param t0; param t0; param t0; return 1
places: |
  0 1:1 0:0 0:0 0:0 0:0 0:0 0:0 0:0
  1 2:1:x 0:0 0:0 0:0
  2 3:1:x 0:0 0:0 0:0 0:0 0:0
  3 4:1:x 0:0 0:0 0:0
constants: order
kinds: ""
nodes: ""
families: ""
graphs: ""
roots: program 0
---
bounds: |
  0
types: |
  0 Int
  1 arrow 0 0
  2 arrow 0 1
  3 arrow 1 1
  4 arrow 0 2
  5 Ref 1
instances: |
  0 0;; 0 1 2 3 4 5
layouts: ""
---
residue: 0 main
origin: 0 main
instantiation: instance 0; root
finiteness: none
b017: none
marks: none
signature: t0
body: literal t0 @0; literal t0 @1; closure t2 @1 0; apply t1 2 1; call t0 @2 3 0; closure t1 @3 0 1; call t0 @2 5 4; return 6
---
residue: 1 first
origin: 1 first
instantiation: instance 0; demanded by 0 at 2
finiteness: none
b017: none
marks: none
signature: t4
body: param t0; param t0; param t0; return 0
---
residue: 2 twice
origin: 2 twice
instantiation: instance 0; demanded by 0 at 4
finiteness: none
b017: none
marks: total 0 0 -
signature: t3
body: param t1; param t0; apply t0 0 1; primitive t5 @refNew 0; apply t0 0 2; return 4
---
residue: 3 second
origin: 3 second
instantiation: instance 0; demanded by 0 at 5
finiteness: none
b017: none
marks: none
signature: t4
body: param t0; param t0; param t0; return 1
---
variant: 4 main{}
plain: 0
callbacks: none
demanded: none
from: 0 1 4 5 6 7
body: literal t0 @0; literal t0 @1; call t0 @5 0 1 0; closure t1 @3 0 1; call t0 @2 3 2; return 4
---
variant: 5 twice{0=first/2}
plain: 2
callbacks: 0 1 2
demanded: by 4 at 2
from: 0 0 1 2 0 3 4 5
body: param t0; param t0; param t0; call t0 @1 0 1 2; closure t1 @1 0 1; primitive t5 @refNew 4; call t0 @1 0 1 3; return 6
---
sets: ""
inert: types
parallel: kinds
end: 6
