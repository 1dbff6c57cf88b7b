(** The blocks of the statement's [comb] and [bottom] do not touch, and they give support. *)

From Jenga Require Export Spaced.

Section Width.
Variables n R : Z.
Hypotheses (wide : 2 <= n) (half : n = 2 * R \/ n = 2 * R - 1).

(** A comb has R slots, and they do not touch. *)
Lemma comb_spaced : spaced n (comb n) /\ Z.of_nat (length (comb n)) = R.
Proof.
  unfold comb. split.
  - apply spaced_app; [apply spaced_every_other; lia | repeat constructor; easy || lia |].
    intros a b [j ?]%in_every_other [<- | []]. lia.
  - rewrite app_length, every_other_length. cbn [length]. Z.div_mod_to_equations. lia.
Qed.

(** A bottom has the b slots that it is asked for, and they do not touch. At width 3 the middle
    touches slot n, but there b is 1. *)
Lemma bottom_spaced b :
  n = 2 * R - 1 -> 1 <= b < R -> spaced n (bottom n R b) /\ Z.of_nat (length (bottom n R b)) = b.
Proof.
  clear half. intros. unfold bottom. split.
  - destruct (Z.eq_dec b 1) as [-> |]; [repeat constructor; easy || lia |].
    apply spaced_firstn, one_more, one_more, spaced_app; try apply spaced_every_other; try lia.
    + intros s [<- | [[j ?]%in_every_other | [j ?]%in_every_other]%in_app_or]; lia.
    + intros s [[j ?]%in_every_other | [j ?]%in_every_other]%in_app_or; lia.
    + intros s s' [j ?]%in_every_other [j' ?]%in_every_other. lia.
  - rewrite firstn_length_le; [lia |]. rewrite !app_length, !every_other_length. cbn [length].
    Z.div_mod_to_equations. lia.
Qed.

(** A level of b blocks that do not touch. Fewer than R are needed only for odd n. *)
Definition teeth (b : Z) : Z -> bool := holding (if b =? R then comb n else bottom n R b).

Variable b : Z.
Hypotheses (count : 1 <= b <= R) (even : b = R \/ n = 2 * R - 1).

(** It keeps to the slots, and has b blocks in b runs. *)
Lemma teeth_level : within n (teeth b) /\ blocks n (teeth b) = b /\ runs n (teeth b) = b.
Proof.
  unfold teeth. set (slots := if b =? R then _ else _).
  assert (spaced n slots /\ Z.of_nat (length slots) = b) as [? size].
  - unfold slots. destruct (Z.eqb_spec b R) as [-> |];
      [apply comb_spaced | apply bottom_spaced; lia].
  - rewrite <- size. apply spaced_level; [lia | assumption].
Qed.
Definition teeth_within := proj1 teeth_level.
Definition teeth_blocks := proj1 (proj2 teeth_level).
Definition teeth_runs := proj2 (proj2 teeth_level).

(** It gives support, since it has both outer slots or the middle one. *)
Lemma teeth_supports rule : rule = any \/ 3 <= n -> supports rule n (teeth b) = true.
Proof.
  intros movable. unfold teeth. destruct (Z.eqb_spec b R).
  - assert (holding (comb n) n = true) by (apply holding_in; unfold comb; auto with datatypes).
    destruct movable as [-> |]; [apply existsb_exists; exists n; rewrite in_upto; lia |].
    apply (supports_by 1 n); try lia. apply holding_in, in_or_app, or_introl, in_map_iff.
    exists 0. rewrite in_from_to. Z.div_mod_to_equations. lia.
  - assert (holding (bottom n R b) R = true); [| apply (supports_by R R); lia].
    apply holding_in. unfold bottom. destruct (Z.to_nat b) eqn:?; [lia | now left].
Qed.

End Width.
