(** V - E + F, which the statement counts in lists, is the sum of all corners of a box round the
    solid. *)

From Jenga Require Export Corner.

(** [among] is membership. *)
Lemma among_in cells p : among cells p = true <-> In p cells.
Proof. unfold among. now destruct in_dec. Qed.

(** [back] undoes [step]. *)
Lemma step_back c d p : step c d = p <-> c = back p d.
Proof. cells. Qed.

(** Both [faces] and [sides] take one step from each cell, in the directions that pass a test. *)
Lemma in_steps test cells p :
  In p (nodup same_cell (flat_map (fun c => map (step c) (filter (test c) directions)) cells)) <->
  exists d, In d directions /\ In (back p d) cells /\ test (back p d) d = true.
Proof.
  rewrite nodup_In, in_flat_map. setoid_rewrite in_map_iff. setoid_rewrite filter_In. split.
  - intros (c & ? & d & ->%step_back & ? & ?). now exists d.
  - intros (d & ? & ? & ?). exists (back p d). split; [| exists d; rewrite step_back]; auto.
Qed.

(** [is_face] tests for the statement's faces. *)
Lemma among_faces cubes p : among (faces cubes) p = is_face (among cubes) p.
Proof.
  apply eq_true_iff_eq. unfold faces, is_face. rewrite among_in, existsb_exists.
  rewrite (in_steps (fun c d => negb (among cubes (step (step c d) d)))).
  split; intros (d & ? & test); exists d; revert test;
    rewrite (proj2 (step_back (back p d) d p) eq_refl); unfold among; repeat destruct in_dec; easy.
Qed.

(** [is_side] tests for the statement's sides. *)
Lemma among_sides cells P :
  (forall p, among cells p = P p) -> forall p, among (sides cells) p = is_side P p.
Proof.
  intros test p. apply eq_true_iff_eq. unfold sides, is_side.
  rewrite among_in, existsb_exists, in_steps.
  split; intros [d side]; exists d; revert side; rewrite andb_true_iff, <- test, among_in; tauto.
Qed.

Section Box.
Variables n h : Z.

(** The cells of the box [0,n] x [0,n] x [0,h], and those that are not on its boundary. *)
Definition boxed '((x, y, z) : cell) : Prop :=
  0 <= x <= 2 * n /\ 0 <= y <= 2 * n /\ 0 <= z <= 2 * h.
Definition interior '((x, y, z) : cell) : Prop := 0 < x < 2 * n /\ 0 < y < 2 * n /\ 0 < z < 2 * h.

(** The faces of cubes in the box are in the box. *)
Lemma faces_boxed cubes :
  (forall c, In c cubes -> interior c) -> forall p, In p (faces cubes) -> boxed p.
Proof.
  intros inside [[x y] z] (d & direction & cube%inside & _)%in_steps.
  repeat destruct direction as [<- | direction]; try contradiction;
    cbn [back step interior boxed] in *; lia.
Qed.

(** So are the sides of cells in the box. *)
Lemma sides_boxed cells :
  (forall c, In c cells -> boxed c) -> forall p, In p (sides cells) -> boxed p.
Proof.
  intros inside [[x y] z] (d & direction & cube%inside & long)%in_steps.
  repeat destruct direction as [<- | direction]; try contradiction;
    cbn [back step extends boxed] in *; apply Z.odd_spec in long as [m ?]; lia.
Qed.

(** A sum over cells that include all those of the box. *)
Definition over_box (w : cell -> Z) : Z :=
  sum (2 * (h + 1)) (fun z =>
    sum (2 * (n + 1)) (fun x => sum (2 * (n + 1)) (fun y => w (x, y, z)))).

(** It adds term by term. *)
Lemma over_box_add u v w : (forall p, w p = u p + v p) -> over_box w = over_box u + over_box v.
Proof. intros terms. unfold over_box. do 3 (rewrite <- sum_add; apply sum_ext; intros). auto. Qed.

(** It meets each cell of the box once. *)
Lemma over_box_single c : boxed c -> over_box (fun p => if same_cell c p then 1 else 0) = 1.
Proof.
  destruct c as [[x y] z]. cbn [boxed]. intros inside. unfold over_box.
  assert (zero : forall m f, (forall i, f i = 0) -> sum m f = 0).
  { intros m f terms. by_terms m; rewrite ?terms; lia. }
  rewrite (sum_single z), (sum_single x), (sum_single y); try lia; intros;
    repeat (apply zero; intros); destruct same_cell; congruence.
Qed.

(** So it counts a list that has no repeats. *)
Lemma over_box_length cells :
  NoDup cells -> (forall p, In p cells -> boxed p) ->
  Z.of_nat (length cells) = over_box (fun p => Z.b2z (among cells p)).
Proof.
  induction 1 as [| c cells new _ IH]; intros inside.
  - pose (none p := Z.b2z (among [] p)).
    pose proof (over_box_add none none none (fun _ => eq_refl)). fold none. cbn [length]. lia.
  - rewrite (over_box_add (fun p => if same_cell c p then 1 else 0)
                          (fun p => Z.b2z (among cells p))).
    + rewrite over_box_single, <- IH by auto with datatypes. cbn [length]. lia.
    + intros p. unfold among.
      destruct (in_dec same_cell p (c :: cells)), (in_dec same_cell p cells), (same_cell c p);
        subst; cbn [In] in *; tauto.
Qed.

(** It can be taken a corner at a time. *)
Lemma over_box_corners w :
  over_box w = sum (h + 1) (fun z => sum (n + 1) (fun x => sum (n + 1) (fun y => corner w x y z))).
Proof.
  unfold over_box. do 3 (rewrite <- ?sum_add, sum_pairs; apply sum_ext; intros).
  unfold corner. cbn [step]. rewrite !Z.add_0_r. lia.
Qed.

(** V - E + F is the sum of the corners. *)
Theorem euler_by_corners t :
  (forall c, In c (solid n t) -> interior c) ->
  euler n t = sum (h + 1) (fun z => sum (n + 1) (fun x => sum (n + 1) (fun y =>
                corner (weight (among (solid n t))) x y z))).
Proof.
  intros inside. rewrite <- over_box_corners. unfold euler. set (cubes := solid n t) in *.
  pose proof (faces_boxed cubes inside) as F. pose proof (sides_boxed _ F) as E.
  pose proof (sides_boxed _ E) as V. rewrite !over_box_length by (assumption || apply NoDup_nodup).
  enough (sums : forall v e f w, (forall p, w p = v p - e p + f p) ->
                                 over_box v - over_box e + over_box f = over_box w).
  - apply sums. intros p. pose proof (among_sides _ _ (among_faces cubes)) as edges.
    now rewrite (among_sides _ _ edges), edges, among_faces.
  - intros v e f w terms. pose (both p := v p + f p).
    pose proof (over_box_add v f both (fun _ => eq_refl)).
    enough (over_box both = over_box w + over_box e) by lia.
    apply over_box_add. intros p. rewrite terms. unfold both. lia.
Qed.

End Box.
