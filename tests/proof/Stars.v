(** The faces at a vertex depend only on the eight cubes round it. Moved to the origin, they are
    the star of those cubes. *)

From Jenga Require Export Joined.

(** The twelve squares at the origin. *)
Definition squares : list cell :=
  flat_map (fun '(a, b) => [(0, a, b); (a, 0, b); (a, b, 0)]) (list_prod [-1; 1] [-1; 1]).

(** The three squares whose greatest vertex is the origin. *)
Definition low_squares : list cell := [(0, -1, -1); (-1, 0, -1); (-1, -1, 0)].

(** The faces at the origin of the solid that has the cubes C. *)
Definition star (C : Z -> Z -> Z -> bool) : list cell := filter (is_face (cubical C)) squares.

(** Splits a goal by the members of a list that can be worked out. *)
Ltac each_of member := vm_compute in member; repeat destruct member as [<- | member];
  try contradiction.

(** * Moving by whole units *)

(** A step can be undone, and any cell is one step from v. *)
Lemma step_injective v p q : step v p = step v q -> p = q.
Proof. cells. Qed.
Lemma step_onto v p : exists q, p = step v q.
Proof. exists (back p v). cells. Qed.

(** Edges move with their face. *)
Lemma sides_moved x y z c p :
  In (step (point x y z) p) (sides [step (point x y z) c]) <-> In p (sides [c]).
Proof.
  assert (same : forall d, extends (step (point x y z) c) d = extends c d)
    by (intros; apply extends_shift).
  unfold sides. rewrite !nodup_In. cbn [flat_map].
  rewrite !app_nil_r, (filter_ext _ _ same), !in_map_iff. generalize (point x y z).
  intros v. split; intros (d & equal & ?); exists d; (split; [| assumption]); clear - equal;
    revert equal; cells.
Qed.

(** So do vertices. *)
Lemma vertices_moved x y z c p :
  In (step (point x y z) p) (sides (sides [step (point x y z) c])) <-> In p (sides (sides [c])).
Proof.
  rewrite !(in_sides (sides _)). split; intros (e & edge).
  - destruct (step_onto (point x y z) e) as [q ->]. exists q. now rewrite !sides_moved in edge.
  - exists (step (point x y z) e). now rewrite !sides_moved.
Qed.

(** * The faces of a solid *)

Section Solid.
Variables (cubes : list cell) (C : Z -> Z -> Z -> bool).
Hypothesis solid : forall p, among cubes p = cubical C p.

(** Whether a square is a face can be seen from any vertex. *)
Lemma face_from x y z o :
  In (step (point x y z) o) (faces cubes) <->
  is_face (cubical (fun a b c => C (x + a) (y + b) (z + c))) o = true.
Proof.
  rewrite <- among_in, among_faces. apply eq_iff_eq_true, face_shift.
  intros p. rewrite solid. apply cubical_shift.
Qed.

(** Each face has a greatest vertex. *)
Lemma face_shape f :
  In f (faces cubes) -> exists x y z o, In o low_squares /\ f = step (point x y z) o.
Proof.
  intros (d & direction & cube%among_in & _)%in_steps. rewrite solid in cube.
  rewrite <- (proj2 (step_back _ d f) eq_refl). destruct (back f d) as [[u v] w].
  cbn [cubical] in cube. rewrite !andb_true_iff, !Z.odd_spec in cube.
  destruct cube as [[[[x ->] [y ->]] [z ->]] _]. each_of direction;
    [exists (x + 1), (y + 1), (z + 1), (0, -1, -1) | exists x, (y + 1), (z + 1), (0, -1, -1)
    | exists (x + 1), (y + 1), (z + 1), (-1, 0, -1) | exists (x + 1), y, (z + 1), (-1, 0, -1)
    | exists (x + 1), (y + 1), (z + 1), (-1, -1, 0) | exists (x + 1), (y + 1), z, (-1, -1, 0)];
    (split; [cbn; auto | cbn [step point]; repeat apply f_equal2 with (f := pair); ring]).
Qed.

(** Each vertex of a face is a grid point, and the face is one of the twelve squares there. *)
Lemma vertex_shape f v :
  In f (faces_at v (faces cubes)) ->
  (exists x y z, v = point x y z) /\ exists o, In o squares /\ f = step v o.
Proof.
  intros [(x & y & z & o & low & ->)%face_shape vertex]%in_faces_at.
  destruct (step_onto (point x y z) v) as [p ->]. apply vertices_moved in vertex.
  assert ((let '(a, b, c) := p in p = point (a / 2) (b / 2) (c / 2)) /\
          among squares (back o p) = true) as [even square%among_in]
    by (each_of low; each_of vertex; now split).
  clear low vertex. split.
  - destruct p as [[a b] c]. rewrite even. exists (x + a / 2), (y + b / 2), (z + c / 2).
    unfold point. now rewrite !Z.mul_add_distr_l.
  - exists (back o p). split; [assumption |]. generalize (point x y z). clear. intros. cells.
Qed.

(** The faces at a vertex are its star. *)
Theorem faces_at_star x y z f :
  In f (faces_at (point x y z) (faces cubes)) <->
  In f (map (step (point x y z)) (star (fun a b c => C (x + a) (y + b) (z + c)))).
Proof.
  unfold star. rewrite in_map_iff. split.
  - intros there. destruct (vertex_shape _ _ there) as (_ & o & ? & ->). exists o.
    apply in_faces_at in there. rewrite filter_In, <- face_from. tauto.
  - intros (o & <- & [square ?%face_from]%filter_In). apply in_faces_at. split; [assumption |].
    replace (point x y z) with (step (point x y z) (0, 0, 0)) at 1 by (unfold point; cells).
    apply vertices_moved, among_in. clear - square. now each_of square.
Qed.

End Solid.
