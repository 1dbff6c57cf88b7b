(** The surface of two or more levels hangs together. Take any property G of grid points that holds
    at all four vertices of each face, or at none. Then G is the same all over the surface. *)

From Jenga Require Export Euler.

Section Tower.
Variables (n h : Z) (T : layout) (G : Z -> Z -> Z -> Prop).
Hypotheses (width : 1 <= n) (high : 2 <= h) (fit : fits n h T).
Hypothesis filled : forall i, 1 <= i <= h -> exists s, 1 <= s <= n /\ T i s = true.

(** G is the same at the vertices of each face, whichever of the three axes the face looks along. *)
Let C := cube_at n T.
Hypothesis across_x : forall x y z b c, C x y z <> C (x + 1) y z ->
  y - 1 <= b <= y -> z - 1 <= c <= z -> G x b c <-> G x y z.
Hypothesis across_y : forall x y z a c, C x y z <> C x (y + 1) z ->
  x - 1 <= a <= x -> z - 1 <= c <= z -> G a y c <-> G x y z.
Hypothesis across_z : forall x y z a b, C x y z <> C x y (z + 1) ->
  x - 1 <= a <= x -> y - 1 <= b <= y -> G a b z <-> G x y z.

(** G as level i sees it: u runs along its blocks, and s across them. *)
Let seen i u s z := if Z.odd i then G u s z else G s u z.

(** The next level sees it turned. *)
Lemma seen_turned i u s z : seen (i + 1) u s z <-> seen i s u z.
Proof. unfold seen. rewrite Z.odd_add. now destruct (Z.odd i). Qed.

(** Both ends of every block are on the surface. *)
Lemma block_end i u s : T i s = true -> u = 0 \/ u = n -> seen i u (s - 1) i <-> seen i u s i.
Proof.
  intros block ?. unfold seen. destruct (Z.odd i) eqn:odd; [apply across_x | apply across_y];
    unfold C, cube_at, slots; rewrite ?odd, ?block; lia.
Qed.

(** So is the whole wall between a block and a gap. *)
Lemma wall i u s z :
  T i s <> T i (s + 1) -> 0 <= u <= n -> i - 1 <= z <= i -> seen i u s z <-> seen i 0 s i.
Proof.
  intros differ.
  assert (square : forall u a c, 1 <= u <= n -> u - 1 <= a <= u -> i - 1 <= c <= i ->
                                 seen i a s c <-> seen i u s i).
  { intros v a c ?. assert (along : slots n v = true) by (unfold slots; lia).
    unfold seen. destruct (Z.odd i) eqn:odd; [apply across_y | apply across_x];
      unfold C, cube_at; now rewrite odd, along, ?andb_true_r. }
  revert z. induction u as [u | u ? IH] using (upward 0); intros z ? ?.
  - rewrite (square 1 u z), (square 1 0 i); reflexivity || lia.
  - rewrite <- (IH i), (square (u + 1) (u + 1) z), (square (u + 1) u i); reflexivity || lia.
Qed.

(** So are the top and the underside of a block, where they cross a gap of the next level j. *)
Lemma lid i j u s z :
  T i s = true -> 1 <= u <= n -> T j u = false -> z = i /\ j = z + 1 \/ i = z + 1 /\ j = z ->
  seen i u (s - 1) z <-> seen i u s z.
Proof.
  intros block ? gap side. assert (along : slots n u = true) by (unfold slots; lia).
  destruct side as [[-> ->] | [-> ->]]; unfold seen; rewrite ?Z.odd_add;
    destruct Z.odd eqn:odd; apply across_z; try lia;
    unfold C, cube_at; now rewrite Z.odd_add, odd, block, gap, along, ?andb_false_r.
Qed.

(** What holds of the last block of each run, and passes down a run, holds of every block. *)
Lemma along_run i (P : Z -> Prop) :
  (forall s, T i s = true -> T i s <> T i (s + 1) -> P s) ->
  (forall s, T i s = true -> T i (s + 1) = true -> P (s + 1) -> P s) ->
  forall s, T i s = true -> P s.
Proof.
  intros last next s. induction s as [s IH] using (well_founded_ind (Z.gt_wf n)). intros block.
  destruct (T i (s + 1)) eqn:beside; [| apply last; congruence].
  apply next, IH; try assumption. specialize (fit _ _ beside). lia.
Qed.

(** G at one vertex of the near end of a block. *)
Let anchor i s := seen i 0 s i.

(** It is the same for blocks that touch. *)
Lemma anchor_next i s : T i (s + 1) = true -> anchor i s <-> anchor i (s + 1).
Proof. intros. unfold anchor. rewrite <- (block_end i 0 (s + 1)), Z.add_simpl_r; tauto. Qed.

(** A strip of faces across a run leads to its wall, and so to its anchors. *)
Lemma strip i u z :
  0 <= u <= n -> i - 1 <= z <= i ->
  (forall s, T i s = true -> seen i u (s - 1) z <-> seen i u s z) ->
  forall s, T i s = true -> seen i u s z <-> anchor i s.
Proof.
  intros ? ? exposed. apply along_run; [intros; now apply wall |].
  intros s _ beside. now rewrite <- exposed, Z.add_simpl_r, (anchor_next i s).
Qed.

(** Runs of neighbouring levels cross, and their walls meet at a corner of the crossing. *)
Lemma anchor_above i :
  forall s, T i s = true -> forall u, T (i + 1) u = true -> anchor i s <-> anchor (i + 1) u.
Proof.
  refine (along_run i _ _ _).
  - intros s lower%fit ?. apply along_run.
    + intros u upper%fit ?. unfold anchor.
      rewrite <- (wall i u s i), <- (wall (i + 1) s u i), seen_turned; easy || lia.
    + intros u _ ?. now rewrite (anchor_next (i + 1) u).
  - intros s _ ? IH u ?. rewrite anchor_next; auto.
Qed.

(** So G is the same at all anchors. *)
Lemma anchors_agree : exists P, forall i s, T i s = true -> anchor i s <-> P.
Proof.
  destruct (filled (1 + 1)) as (u & _ & second); [lia |]. exists (anchor (1 + 1) u).
  induction i as [i | i ? IH] using (upward 1); intros s block; pose proof (fit _ _ block).
  - replace i with 1 in * by lia. now apply anchor_above.
  - destruct (filled i) as (v & _ & under); [lia |]. rewrite <- (anchor_above i v); auto.
Qed.

(** Each face leads to an anchor, be it an end, a wall, a top or an underside. *)
Theorem uniform :
  exists P, forall x y z,
    C x y z <> C (x + 1) y z \/ C x y z <> C x (y + 1) z \/ C x y z <> C x y (z + 1) ->
    G x y z <-> P.
Proof.
  destruct anchors_agree as [P agree]. exists P.
  assert (ends : forall i u s, slots n u && T i s <> slots n (u + 1) && T i s ->
                               seen i u s i <-> P).
  { intros i u s ?. assert (T i s = true /\ (u = 0 \/ u = n)) as [] by (unfold slots in *; lia).
    rewrite strip; auto using block_end; lia. }
  assert (walls : forall i u s, slots n u && T i s <> slots n u && T i (s + 1) ->
                                seen i u s i <-> P).
  { intros i u s differ. destruct (slots n u) eqn:along; [unfold slots in along | easy].
    rewrite wall by (assumption || lia). fold (anchor i s).
    destruct (T i s) eqn:?, (T i (s + 1)) eqn:?; try easy; [| rewrite anchor_next]; auto. }
  assert (lids : forall i u s, slots n u && T i s <> slots n s && T (i + 1) u ->
                               seen i u s i <-> P).
  { intros i u s differ. generalize (fit i s), (fit (i + 1) u). unfold slots in differ.
    destruct (T i s) eqn:?, (T (i + 1) u) eqn:?; intros; try lia; [| rewrite <- seen_turned];
      rewrite strip; auto; try lia; intros; eapply lid; eauto; lia. }
  intros x y z. unfold C, cube_at. rewrite Z.odd_add.
  generalize (ends z), (walls z), (lids z). unfold seen.
  destruct (Z.odd z); cbn [Z.odd xorb]; rewrite ?(andb_comm (T _ _)); intros ? ? ? [| [|]]; auto.
Qed.

End Tower.
