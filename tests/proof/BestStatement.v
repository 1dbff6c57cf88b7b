(** One more claim, which is not in the paper: just which towers have the greatest genus. Read
    Statement.v first. *)

From Coq Require Import Bool List ZArith QArith.
From Jenga Require Import Statement.
Open Scope Z_scope.

(** How many of the slots 1..n pass the test P. *)
Definition how_many (n : Z) (P : Z -> bool) : Z := Z.of_nat (length (filter P (upto n))).

(** The numbers of blocks and of runs in level i. A run is a longest row of blocks that touch, and
    is counted at its first block. *)
Definition blocks_in (n : Z) (t : tower) (i : Z) : Z := how_many n (has t i).
Definition runs_in (n : Z) (t : tower) (i : Z) : Z :=
  how_many n (fun s => negb (has t i (s - 1)) && has t i s).

(** Three conditions on a tower of x levels. First, no two blocks touch in levels 1 to x - 3. *)
Definition blocks_apart (t : tower) : Prop :=
  forall i s, 1 <= i <= height t - 3 -> has t i s && has t i (s + 1) = false.

(** Second, each of the levels 2 to x - 2 has as many runs as it can: n/2, rounded up. *)
Definition most_runs (n : Z) (t : tower) : Prop :=
  forall i, 2 <= i <= height t - 2 -> runs_in n t i = (n + 1) / 2.

(** Third, level x - 2 and the top hold n blocks together. *)
Definition fewest_on_top (n : Z) (t : tower) : Prop :=
  blocks_in n t (height t - 2) + blocks_in n t (height t) = n.

(** Under the paper's lock, a tower reached has genus g(n,k) just when it meets all three. *)
Definition best_towers_claim : Prop :=
  forall rule n k t, 3 <= n -> 3 <= k -> reached rule 1 n k t ->
  (genus n t == paper_genus n k)%Q <-> blocks_apart t /\ most_runs n t /\ fewest_on_top n t.
