(** Some legal layout has the formula as its genus by runs. *)

From Jenga Require Export Bound Combs.

Section Game.
Variables (rule : support) (L n k R : Z).
Hypotheses (lock : 0 <= L) (width : 1 <= n) (levels : 2 <= k) (half : n = 2 * R \/ n = 2 * R - 1).

Section Stack.

(** The n(k - 1 - L) blocks under the neck, at level m, make a bottom of l and then combs of R. *)
Variables m l : Z.
Hypotheses (wide : 2 <= R) (neck : 2 <= m) (bottom : 1 <= l <= R) (even : l = R \/ n = 2 * R - 1).
Hypothesis share : n * (k - 1 - L) = l + (m - 2) * R.

(** The neck is a comb too, and the top has the n - R blocks that it has lost. For L = 1 this has
    the runs of the paper's Q(n,k) below the top. *)
Definition stack : layout := fun i =>
  if i <? 1 then fun _ => false
  else if i =? 1 then comb n R l
  else if i <=? m then comb n R R
  else if i <=? m + L then slots n
  else if i =? m + L + 1 then comb n R (n - R)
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
Lemma stack_comb i : 2 <= i <= m -> stack i = comb n R R.
Proof. intros. by_level i; reflexivity || lia. Qed.

(** The locked levels are full. *)
Lemma stack_locked i : m < i <= m + L -> blocks n (stack i) = n.
Proof. intros. by_level i; try lia. apply blocks_full; unfold full, slots; lia. Qed.

(** The top is a comb of n - R blocks. *)
Lemma stack_top : stack (m + L + 1) = comb n R (n - R).
Proof. by_level (m + L + 1); reflexivity || lia. Qed.

(** The blocks under the neck are as planned. *)
Lemma stack_below : below n stack m = n * (k - 1 - L).
Proof.
  unfold below. rewrite (sum_tail (0 + 1 + 1) R), !sum_last, sum_none, stack_ground; try lia.
  - change (stack (0 + 1)) with (comb n R l). rewrite comb_blocks; lia.
  - intros i ?. rewrite stack_comb, comb_blocks; lia.
Qed.

(** The stack is legal. *)
Lemma stack_legal : legal rule L n k (m + L + 1) stack.
Proof.
  assert (top : blocks n (stack (m + L + 1)) = n - R) by (rewrite stack_top, comb_blocks; lia).
  assert (last : blocks n (stack m) = R) by (rewrite stack_comb, comb_blocks; lia).
  split.
  - intros i s. by_level i; try (intros ?%comb_within; lia); unfold slots; lia.
  - generalize stack_below. unfold below.
    rewrite sum_last, (sum_tail (m + 1) n (m + L + 1)), sum_last; intros;
      try apply stack_locked; lia.
  - lia.
  - intros. apply stack_locked. lia.
  - replace (m + L + 1 - L - 1) with m; lia.
  - intros i ?. generalize (stack_locked i).
    by_level i; intros full; try lia; [apply comb_supports .. | apply supports_full]; lia.
Qed.

(** Each block under the neck adds R - 1. *)
Lemma stack_terms : sum m (term n stack) = (R - 1) * (n * (k - 1 - L)).
Proof.
  rewrite <- stack_below. unfold below. rewrite <- sum_scale. apply sum_ext. intros i ?.
  unfold term. assert (i = 0 \/ i = 1 \/ 2 <= i) as [-> | [-> | ?]] by lia.
  - generalize (runs_le_blocks n (stack 0)). rewrite stack_ground. intros.
    replace (runs n (stack 0)) with 0; lia.
  - change (stack 1) with (comb n R l). rewrite stack_comb, !comb_runs, comb_blocks; lia.
  - rewrite !stack_comb, comb_runs, comb_blocks; lia.
Qed.

(** So the stack attains the formula. *)
Lemma stack_cycles : cycles n (m + L + 1) stack = formula L n k R.
Proof.
  unfold formula. destruct (Z.eqb_spec L 0) as [free |].
  - rewrite (cycles_top rule L n k); try (assumption || apply stack_legal).
    replace (m + L + 1 - 1) with m by lia. rewrite stack_terms.
    rewrite stack_top, stack_comb, !comb_runs by lia. rewrite free. ring.
  - rewrite (cycles_locked rule L n k); try (apply stack_legal || lia).
    replace (Z.max 0 (m + L + 1 - L - 1)) with m by lia. rewrite stack_terms, Z.max_r; [ring | nia].
Qed.

End Stack.

(** The start has genus 0. *)
Lemma start_cycles : cycles n k (has (start n k)) = 0.
Proof.
  pose proof (start_legal rule L n k lock width levels) as good.
  assert (one : forall i, 1 <= i <= k -> runs n (has (start n k) i) = 1).
  { intros. apply runs_full; [| apply (fits_within n k), good | apply (start_full rule L)];
      assumption. }
  rewrite (cycles_top rule L n k), one, (sum_const 0); try (assumption || lia).
  intros. unfold term. rewrite (one (i + 1)); lia.
Qed.

(** Where the formula is 0 the start attains it, and elsewhere a stack does. *)
Theorem attained : exists h T, legal rule L n k h T /\ cycles n h T = formula L n k R.
Proof.
  assert ((R = 1 \/ k - 1 - L <= 0) \/ 2 <= R /\ 1 <= k - 1 - L) as [flat | [wide tall]] by lia.
  - exists k, (has (start n k)). split; [now apply start_legal |]. rewrite start_cycles.
    unfold formula. destruct (Z.eqb_spec L 0), flat as [-> |]; rewrite ?Z.max_l by lia; lia.
  - assert (exists m l, 2 <= m /\ 1 <= l <= R /\ (l = R \/ n = 2 * R - 1) /\
                        n * (k - 1 - L) = l + (m - 2) * R) as (m & l & ? & ? & ? & ?).
    { destruct half; [exists (2 * (k - 1 - L) + 1), R; nia |].
      set (N := n * (k - 1 - L)). assert (1 <= N) by nia.
      exists ((N - 1) / R + 2), ((N - 1) mod R + 1).
      generalize (Z.div_mod (N - 1) R), (Z.mod_pos_bound (N - 1) R), (Z.div_pos (N - 1) R). lia. }
    exists (m + L + 1), (stack m l). split; [apply stack_legal | apply stack_cycles]; assumption.
Qed.

End Game.
