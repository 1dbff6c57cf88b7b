(** What is claimed. To trust the result, read this file alone: Theorems.v proves the three claims
    at its end, and Coq checks the rest.

    Numbers are integers (Z), but a genus is a rational (Q), so that no division rounds; [inject_Z]
    reads an integer as a rational. [f a b] is f(a,b). [&&] is "and", [negb] is "not", and [<?] is
    "<" as a test. [existsb P l] and [forallb P l] say that some member of the list l, or every one,
    passes the test P, and [filter P l] keeps those that do. [flat_map f l] joins the lists f(a) for
    all a in l, [a :: l] adds a member, [in_dec] tests for one, and [nodup] drops repeats. The two
    lines that begin with "Proof" only tell Coq how to test for equality. *)

From Coq Require Import Bool List ZArith QArith.
Import ListNotations.
Open Scope Z_scope.

(** The list 1, 2, ..., m. *)
Definition upto (m : Z) : list Z := map Z.of_nat (seq 1 (Z.to_nat m)).

(** * The game *)

(** A block is a pair (level, slot), both counted from 1, and a tower is a list of blocks. *)
Definition block : Type := Z * Z.
Definition tower : Type := list block.

(** Whether two blocks are equal, and whether a tower has a block in slot s of level i. *)
Definition same_block (a b : block) : {a = b} + {a <> b}.
Proof. decide equality; apply Z.eq_dec. Defined.
Definition has (t : tower) (i s : Z) : bool := if in_dec same_block (i, s) t then true else false.

(** The (n,k) game starts with slots 1..n of levels 1..k. *)
Definition start (n k : Z) : tower := list_prod (upto k) (upto n).

(** The height is the greatest level of any block. *)
Definition height (t : tower) : Z := fold_right Z.max 0 (map fst t).

(** Blocks are put on the top level, or on a new one if the top is full. *)
Definition building (n : Z) (t : tower) : Z :=
  if forallb (has t (height t)) (upto n) then height t + 1 else height t.

(** What a level must keep: any block, as in the paper, or some wood on each side of the axis.
    Slot s spans [s - 1, s], and the axis is at n/2. *)
Inductive support := any | axis.
Definition supports (rule : support) (n : Z) (level : Z -> bool) : bool :=
  match rule with
  | any => existsb level (upto n)
  | axis => existsb (fun s => level s && (2 * (s - 1) <? n)) (upto n)
            && existsb (fun s => level s && (n <? 2 * s)) (upto n)
  end.

(** A move takes the block in slot s of level i to a free slot p of the building level. The L
    levels just under the building level are locked. The paper has L = 1. *)
Definition allowed (rule : support) (L n : Z) (t : tower) (i s p : Z) : bool :=
  has t i s
  && (i <? building n t - L)
  && supports rule n (has (remove same_block (i, s) t) i)
  && (1 <=? p) && (p <=? n)
  && negb (has t (building n t) p).
Definition after (n : Z) (t : tower) (i s p : Z) : tower :=
  (building n t, p) :: remove same_block (i, s) t.

(** The towers reached are the start and whatever an allowed move makes of a tower reached. *)
Inductive reached (rule : support) (L n k : Z) : tower -> Prop :=
| at_start : reached rule L n k (start n k)
| by_move t i s p : reached rule L n k t -> allowed rule L n t i s p = true ->
                    reached rule L n k (after n t i s p).

(** * The surface *)

(** A cube, square, edge or vertex of the unit grid is named by twice its centre. So it extends
    along the axes on which its name is odd: (1,1,1) is the cube [0,1]^3, and (1,1,2) is its lid. *)
Definition cell : Type := Z * Z * Z.
Definition same_cell (a b : cell) : {a = b} + {a <> b}.
Proof. repeat (apply Z.eq_dec || decide equality). Defined.

(** Block (i,s) is the n unit cubes of [0,n] x [s-1,s] x [i-1,i], with x and y swapped if i is
    even. *)
Definition cubes_of (n : Z) '((i, s) : block) : list cell :=
  map (fun j => if Z.odd i then (2 * j - 1, 2 * s - 1, 2 * i - 1)
                           else (2 * s - 1, 2 * j - 1, 2 * i - 1)) (upto n).
Definition solid (n : Z) (t : tower) : list cell := flat_map (cubes_of n) t.

(** The six directions, half a unit's step in one of them, and whether a cell extends along it. *)
Definition directions : list cell := [(1,0,0); (-1,0,0); (0,1,0); (0,-1,0); (0,0,1); (0,0,-1)].
Definition step '((x, y, z) : cell) '((a, b, c) : cell) : cell := (x + a, y + b, z + c).
Definition extends '((x, y, z) : cell) '((a, b, c) : cell) : bool := Z.odd (a * x + b * y + c * z).

(** The faces of the surface are the squares between a cube of the solid and a cube outside it. *)
Definition faces (cubes : list cell) : list cell :=
  let open c d := if in_dec same_cell (step (step c d) d) cubes then false else true in
  nodup same_cell (flat_map (fun c => map (step c) (filter (open c) directions)) cubes).

(** The sides of some cells, each once: the edges of squares, or the ends of edges. *)
Definition sides (cells : list cell) : list cell :=
  nodup same_cell (flat_map (fun c => map (step c) (filter (extends c) directions)) cells).

(** V - E + F of a tower's surface. *)
Definition euler (n : Z) (t : tower) : Z :=
  let F := faces (solid n t) in
  let E := sides F in
  let V := sides E in
  Z.of_nat (length V) - Z.of_nat (length E) + Z.of_nat (length F).

(** This is the genus because the surface is closed and connected, which is not proved here. *)
Definition genus (n : Z) (t : tower) : Q := (1 - inject_Z (euler n t) / 2)%Q.

(** * The claims *)

(** No tower reached has genus above g, and some tower reached has genus g. *)
Definition greatest_genus (rule : support) (L n k : Z) (g : Q) : Prop :=
  (forall t, reached rule L n k t -> (genus n t <= g)%Q) /\
  (exists t, reached rule L n k t /\ (genus n t == g)%Q).

(** The paper's Main Theorem. Its own rule is [any]; the claim is for both. *)
Definition paper_claim : Prop :=
  forall rule n k, 1 <= n -> 2 <= k ->
  greatest_genus rule 1 n k
    (inject_Z (if Z.even n then n * (n - 2) * (k - 2) else n * (n - 1) * (k - 2)) / 2)%Q.

(** With one or more levels locked. R is n/2, rounded up. *)
Definition locked_claim : Prop :=
  forall rule L n k R, 1 <= L -> 1 <= n -> 2 <= k -> n = 2 * R \/ n = 2 * R - 1 ->
  greatest_genus rule L n k (inject_Z (n * (R - 1) * Z.max 0 (k - 1 - L))).

(** With no level locked. *)
Definition unlocked_claim : Prop :=
  forall rule n k R, 1 <= n -> 2 <= k -> n = 2 * R \/ n = 2 * R - 1 ->
  greatest_genus rule 0 n k (inject_Z ((R - 1) * (n * k - R - 1))).
