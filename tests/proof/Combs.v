(** A comb is a level whose blocks do not touch, and lie on both sides of the axis. *)

From Jenga Require Export Levels.

Section Width.
Variables n R : Z.
Hypotheses (wide : 2 <= R) (half : n = 2 * R \/ n = 2 * R - 1).

(** One block goes in the middle slot. More go in slots 1, 3, 5, ... and n. *)
Definition comb (b s : Z) : bool :=
  if b =? 1 then s =? R else (s =? n) || (1 <=? s) && (s <=? 2 * b - 3) && (s mod 2 =? 1).

(** A comb keeps to the slots. *)
Lemma comb_within b : 1 <= b <= R -> within n (comb b).
Proof. intros ? s. unfold comb. destruct (b =? 1); lia. Qed.

(** It has b blocks. *)
Lemma comb_blocks b : 1 <= b <= R -> blocks n (comb b) = b.
Proof.
  intros. unfold blocks, comb. destruct (Z.eqb_spec b 1); [rewrite (sum_single (R - 1)); lia |].
  set (tooth s := Z.b2z _).
  assert (teeth : forall m, 0 <= m <= n ->
                            sum m tooth = Z.min ((m + 1) / 2) (b - 1) + Z.b2z (m =? n)).
  { intros m. by_terms m; [| rewrite IH by lia; unfold tooth]; Z.div_mod_to_equations; lia. }
  rewrite teeth by lia. Z.div_mod_to_equations. lia.
Qed.

(** It has b runs. *)
Lemma comb_runs b : 1 <= b <= R -> runs n (comb b) = b.
Proof.
  intros. rewrite runs_apart; [now apply comb_blocks |].
  intros s. unfold comb. destruct (b =? 1); Z.div_mod_to_equations; lia.
Qed.

(** It meets either support rule, unless it is one block in a level of even width. *)
Lemma comb_supports rule b :
  1 <= b <= R -> 2 <= b \/ n = 2 * R - 1 -> supports rule n (comb b) = true.
Proof.
  intros. unfold comb. destruct (Z.eqb_spec b 1); [apply (supports_by R R); lia |].
  apply (supports_by 1 n); change (1 mod 2) with 1; lia.
Qed.

End Width.
