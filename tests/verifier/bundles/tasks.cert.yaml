---
monocert: 2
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
  1 Unit
  2 arrow 1 0
  3 Chan 0
  4 arrow 0 2
  5 Ref 0
  6 arrow 0 0
  7 arrow 6 0
  8 arrow 0 6
  9 arrow 1 6
  10 Chan 6
  11 arrow 5 2
  12 Bool
  13 tuple 0 5
  14 arrow 0 9
data: ""
externs: |
  0 run 0:1:1 call pool Run; 6; 0
  1 take 0:1:1 call pool Take; 7; 0
  2 give 0:1:1 call pool Give;; 7
impls: ""
evidence: ""
uses: |
  0 definition 0;;;
  1 definition 1;;;
  2 definition 2;;;
  3 definition 3;;;
  4 definition 4;;;
  5 definition 5;;;
  6 definition 6;;;
definitions: |
  0 f0 0:1:1 0 0
  1 f1 0:1:1 0 4
  2 f2 0:1:1 0 6
  3 f3 0:1:1 0 11
  4 f4 0:1:1 0 8
  5 f5 0:1:1 0 14
  6 f6 0:1:1 0 7
bodies: |
  0 literal t0 @0; closure t2 @1 0; primitive t3 @taskSpawn 1; closure t6 @2; extern t0 @0 3; primitive t5 @refNew 0; closure t2 @3 5; primitive t3 @taskSpawn 6; return 0
  1 param t0; param t1; call t0 @2 0; closure t2 @1 2; primitive t3 @taskSpawn 3; return 2
  2 param t0; primitive t5 @refNew 0; primitive t0 @refGet 1; return 0
  3 param t5; param t1; primitive t0 @refGet 0; return 2
  4 param t0; param t0; primitive t12 @less 0 1; switch 2; case @1; literal t0 @0; primitive t0 @add 0 5; call t0 @4 6 1; return 7; otherwise; return 0
  5 param t0; param t1; param t0; return 0
  6 param t6; unreachable
places: |
  0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0
  1 0:0 0:0 0:0 0:0 0:0 0:0
  2 0:0 0:0 0:0 0:0
  3 0:0 0:0 0:0 0:0
  4 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0
  5 0:0 0:0 0:0 0:0
  6 0:0 0:0
constants: order
kinds: ""
nodes: ""
families: ""
graphs: ""
roots: package p 0 1 2 3 4 5 6
---
scope_limits: |
  0
limits: |
  0
  1
  2
  3
  4
  5
  6
needs: |
  0
  1
  2
  3
  4
  5
  6
types: |
  0 Int
  1 Unit
  2 arrow 1 0
  3 Chan 0
  4 arrow 0 2
  5 Ref 0
  6 arrow 0 0
  7 arrow 6 0
  8 arrow 0 6
  9 arrow 1 6
  10 Chan 6
  11 arrow 5 2
  12 Bool
  13 tuple 0 5
  14 arrow 0 9
instances: |
  0 0;; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14
layouts: ""
---
residue: 0 f0
origin: 0 f0
instantiation: instance 0; root
finiteness: none
b017: none
marks: none
signature: t0
body: literal t0 @0; closure t2 @1 0; primitive t3 @taskSpawn 1; closure t6 @2; extern t0 @0 3; primitive t5 @refNew 0; closure t2 @3 5; primitive t3 @taskSpawn 6; return 0
---
residue: 1 f1
origin: 1 f1
instantiation: instance 0; root
finiteness: none
b017: none
marks: none
signature: t4
body: param t0; param t1; call t0 @2 0; closure t2 @1 2; primitive t3 @taskSpawn 3; return 2
---
residue: 2 f2
origin: 2 f2
instantiation: instance 0; root
finiteness: none
b017: none
marks: none
signature: t6
body: param t0; primitive t5 @refNew 0; primitive t0 @refGet 1; return 0
---
residue: 3 f3
origin: 3 f3
instantiation: instance 0; root
finiteness: none
b017: none
marks: none
signature: t11
body: param t5; param t1; primitive t0 @refGet 0; return 2
---
residue: 4 f4
origin: 4 f4
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 0 0 0 below 1
signature: t8
body: param t0; param t0; primitive t12 @less 0 1; switch 2; case @1; literal t0 @0; primitive t0 @add 0 5; call t0 @4 6 1; return 7; otherwise; return 0
---
residue: 5 f5
origin: 5 f5
instantiation: instance 0; root
finiteness: none
b017: none
marks: none
signature: t14
body: param t0; param t1; param t0; return 0
---
residue: 6 f6
origin: 6 f6
instantiation: instance 0; root
finiteness: none
b017: none
marks: none
signature: t7
body: param t6; unreachable
---
sets: ""
inert: types
parallel: kinds
shareable: types 0 1 3
orders: of 0 0 1 0 1 0 1 2 1 1 1 1 0 0 1
isolated: functions 1 2 3 5 6
handovers: nodes 0 2 0 4 1 4
end: 7
