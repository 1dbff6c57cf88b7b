(** The claims of Statement.v and BestStatement.v. *)

From Coq Require Import QArith.
From Jenga Require Import Undo Witness PaperTower Connected Tight.
Open Scope Z_scope.

(** A tower reached is legal, so it has two levels or more and none is empty. *)
Theorem surface_theorem : surface_claim.
Proof.
  intros rule L n k t lock width levels [h good]%reached_legal; try assumption.
  pose proof (legal_height rule L n k lock width levels h _ good).
  split; [apply (surface_closed n h), good | apply (surface_connected n h)];
    try (apply good || lia).
  intros i. apply (legal_filled rule L n k); [lia | assumption].
Qed.

(** The genus of a legal tower is its genus by runs. *)
Lemma genus_by_runs rule L n k h t :
  0 <= L -> 1 <= n -> 2 <= k -> legal rule L n k h (has t) ->
  (genus n t == inject_Z (cycles n h (has t)))%Q.
Proof.
  intros lock width levels good. pose proof (legal_height rule L n k lock width levels h _ good).
  unfold genus. rewrite (euler_by_runs n h); try (apply good || lia).
  unfold Z.sub. rewrite inject_Z_plus, inject_Z_opp, inject_Z_mult. change (inject_Z 2) with 2%Q.
  field.
Qed.

(** Towers reached are legal, so they keep to the bound; the witness is legal, so it is reached. *)
Lemma greatest rule L n k R g :
  0 <= L -> 1 <= n -> 2 <= k -> n = 2 * R \/ n = 2 * R - 1 -> (g == inject_Z (formula L n k R))%Q ->
  greatest_genus rule L n k g.
Proof.
  intros lock width levels half value. split.
  - intros t [h good]%reached_legal; try assumption.
    rewrite (genus_by_runs rule L n k h), value, <- Zle_Qle by assumption. now apply (bound rule).
  - destruct (attained rule L n k R) as (h & T & good & best); try assumption.
    destruct (legal_playable rule L n k lock width levels h T good) as (t & reach & equal).
    exists t. split; [assumption |]. apply (legal_same _ _ _ _ _ _ _ equal) in good.
    now rewrite (genus_by_runs rule L n k h), (cycles_same n h _ _ equal), best.
Qed.

(** With L >= 1 levels locked, the greatest genus is n(R - 1) max(0, k - 1 - L). *)
Theorem locked_theorem : locked_claim.
Proof.
  intros rule L n k R ? ? ? ?. apply (greatest _ _ _ _ R); try lia.
  unfold formula. now replace (L =? 0) with false by lia.
Qed.

(** With none locked, it is (R - 1)(nk - R - 1). *)
Theorem unlocked_theorem : unlocked_claim.
Proof. intros rule n k R ? ? ?. now apply (greatest _ _ _ _ R). Qed.

(** The paper's formula is the case L = 1. *)
Lemma paper_formula n k : 2 <= k -> (paper_genus n k == inject_Z (formula 1 n k ((n + 1) / 2)))%Q.
Proof.
  intros. unfold paper_genus. set (twice := if Z.even n then _ else _).
  replace twice with (formula 1 n k ((n + 1) / 2) * 2).
  - rewrite inject_Z_mult. now apply Qdiv_mult_l.
  - unfold twice, formula. cbn [Z.eqb]. rewrite Z.max_r by lia.
    generalize (Zmod_even n), (halves n). generalize ((n + 1) / 2). intros R parity [-> | ->];
      destruct Z.even; Z.div_mod_to_equations; lia.
Qed.

(** So it is the greatest genus. *)
Theorem paper_theorem : paper_claim.
Proof.
  intros rule n k ? ?.
  apply (greatest _ _ _ _ ((n + 1) / 2)); auto using halves, paper_formula; lia.
Qed.

(** Q(n,k) is legal, so it is reached, and its genus by runs is the formula. *)
Theorem paper_tower_theorem : paper_tower_claim.
Proof.
  intros rule n k ? ? ?. destruct (paper_tower_best rule n k) as (h & good & best); try assumption.
  split.
  - rewrite (genus_by_runs rule 1 n k h), paper_formula, best by (assumption || lia). reflexivity.
  - apply (legal_playable rule 1 n k) in good; [exact good | lia ..].
Qed.

(** The best towers are those that make each step of the bound tight. *)
Theorem best_towers_theorem : best_towers_claim.
Proof.
  intros rule n k t ? ? [h good]%reached_legal; try lia.
  rewrite (genus_by_runs rule 1 n k h), paper_formula, inject_Z_injective by (assumption || lia).
  now apply (best_conditions rule).
Qed.
