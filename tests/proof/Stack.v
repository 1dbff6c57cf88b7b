(** A stack is a bottom, then combs, then the locked levels and a top. It is legal, and its genus
    by runs is the formula. *)

From Jenga Require Export Bound Combs.

Section Stack.
Variables (rule : support) (L n k R : Z).
Hypotheses (lock : 0 <= L) (width : 2 <= n) (levels : 2 <= k) (half : n = 2 * R \/ n = 2 * R - 1).
Hypothesis movable : rule = any \/ 3 <= n.

(** The n(k - 1 - L) blocks under the neck, at level m, make a bottom of l and then combs of R. *)
Variables m l : Z.
Hypotheses (neck : 2 <= m) (lowest : 1 <= l <= R) (even : l = R \/ n = 2 * R - 1).
Hypothesis share : n * (k - 1 - L) = l + (m - 2) * R.

(** The neck is a comb too, and the top has the n - R blocks that it has lost. *)
Variable top : Z -> bool.
Hypotheses (top_within : within n top) (top_blocks : blocks n top = n - R).

Definition stack : layout := fun i =>
  if i <? 1 then fun _ => false
  else if i =? 1 then teeth n R l
  else if i <=? m then teeth n R R
  else if i <=? m + L then slots n
  else if i =? m + L + 1 then top
  else fun _ => false.

(** Splits a goal by the kind of level i. *)
Ltac by_level i :=
  unfold stack;
  destruct (Z.ltb_spec i 1); [| destruct (Z.eqb_spec i 1); [| destruct (Z.leb_spec i m);
    [| destruct (Z.leb_spec i (m + L)); [| destruct (Z.eqb_spec i (m + L + 1))]]]].

(** Level 0 is empty. *)
Lemma stack_ground : blocks n (stack 0) = 0.
Proof. apply blocks_empty; [lia | reflexivity]. Qed.

(** The levels above the bottom, up to the neck, are combs of R blocks. *)
Lemma stack_comb i : 2 <= i <= m -> stack i = teeth n R R.
Proof. intros. by_level i; reflexivity || lia. Qed.

(** The locked levels are full. *)
Lemma stack_locked i : m < i <= m + L -> blocks n (stack i) = n.
Proof. intros. by_level i; try lia. apply blocks_full; unfold full, slots; lia. Qed.

(** The top is as given. *)
Lemma stack_top : stack (m + L + 1) = top.
Proof. by_level (m + L + 1); reflexivity || lia. Qed.

(** The blocks under the neck are as planned. *)
Lemma stack_below : below n stack m = n * (k - 1 - L).
Proof.
  unfold below. rewrite (sum_tail (0 + 1 + 1) R), !sum_last, sum_none, stack_ground; try lia.
  - change (stack (0 + 1)) with (teeth n R l). rewrite teeth_blocks; lia.
  - intros i ?. rewrite stack_comb, teeth_blocks; lia.
Qed.

(** The stack is legal. *)
Lemma stack_legal : legal rule L n k (m + L + 1) stack.
Proof.
  assert (blocks n (stack (m + L + 1)) = n - R) by now rewrite stack_top.
  assert (last : blocks n (stack m) = R) by (rewrite stack_comb, teeth_blocks; lia).
  split.
  - intros i s. by_level i; try discriminate;
      [intros ?%teeth_within .. | unfold slots | intros ?%top_within]; lia.
  - generalize stack_below. unfold below.
    rewrite sum_last, (sum_tail (m + 1) n (m + L + 1)), sum_last; intros;
      try apply stack_locked; lia.
  - lia.
  - intros. apply stack_locked. lia.
  - replace (m + L + 1 - L - 1) with m; lia.
  - intros i ?. generalize (stack_locked i).
    by_level i; intros full; try lia; [apply teeth_supports .. | apply supports_full];
      assumption || lia.
Qed.

(** Each block under the neck adds R - 1. *)
Lemma stack_terms : sum m (term n stack) = (R - 1) * (n * (k - 1 - L)).
Proof.
  rewrite <- stack_below. unfold below. rewrite <- sum_scale. apply sum_ext. intros i ?.
  unfold term. assert (i = 0 \/ i = 1 \/ 2 <= i) as [-> | [-> | ?]] by lia.
  - generalize (runs_le_blocks n (stack 0)). rewrite stack_ground. intros.
    replace (runs n (stack 0)) with 0; lia.
  - change (stack 1) with (teeth n R l). rewrite stack_comb, !teeth_runs, teeth_blocks; lia.
  - rewrite !stack_comb, teeth_runs, teeth_blocks; lia.
Qed.

(** So the stack attains the formula. With no lock, the blocks of its top must not touch. *)
Lemma stack_cycles :
  (L = 0 -> runs n top = n - R) -> cycles n (m + L + 1) stack = formula L n k R.
Proof.
  intros apart. unfold formula. destruct (Z.eqb_spec L 0) as [free |].
  - rewrite (cycles_top rule L n k); try (apply stack_legal || lia).
    replace (m + L + 1 - 1) with m by lia. rewrite stack_terms.
    rewrite stack_top, stack_comb, teeth_runs, apart by lia. rewrite free. ring.
  - rewrite (cycles_locked rule L n k); try (apply stack_legal || lia).
    replace (Z.max 0 (m + L + 1 - L - 1)) with m by lia. rewrite stack_terms, Z.max_r; [ring | nia].
Qed.

End Stack.
