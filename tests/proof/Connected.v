(** The surface of two or more levels is connected. *)

From Jenga Require Export Closed Walls.

Section Tower.
Variables (n h : Z) (t : tower).
Hypotheses (width : 1 <= n) (high : 2 <= h) (fit : fits n h (has t)).
Hypothesis filled : forall i, 1 <= i <= h -> exists s, 1 <= s <= n /\ has t i s = true.
Let F := faces (solid n t).
Let C := cube_at n (has t).

(** A low square is a face just when the cubes on its two sides differ. *)
Lemma low_faces x y z :
  (In (step (point x y z) (0, -1, -1)) F <-> C x y z <> C (x + 1) y z) /\
  (In (step (point x y z) (-1, 0, -1)) F <-> C x y z <> C x (y + 1) z) /\
  (In (step (point x y z) (-1, -1, 0)) F <-> C x y z <> C x y (z + 1)).
Proof.
  unfold F. rewrite !(face_from _ _ (among_solid n t)). fold C. generalize C. intros D.
  set (near a b c := D (x + a) (y + b) (z + c)).
  replace (D x y z) with (near 0 0 0); [replace (D (x + 1) y z) with (near 1 0 0);
    [replace (D x (y + 1) z) with (near 0 1 0); [replace (D x y (z + 1)) with (near 0 0 1) |] |] |];
    try (unfold near; now rewrite !Z.add_0_r).
  clearbody near. cbv. now destruct (near 0 0 0), (near 1 0 0), (near 0 1 0), (near 0 0 1).
Qed.

(** Every face at the vertex (x,y,z) is joined to the face [first]. *)
Definition linked (first : cell) (x y z : Z) : Prop :=
  forall f, In f (faces_at (point x y z) F) -> joined F first f.

(** One face there is enough, since the faces at a vertex are connected. The vertex is given by its
    place (a,b,c) on the face. *)
Lemma linked_face first x y z o a b c :
  In (step (point x y z) o) F ->
  among (sides (sides [o])) (point (a - x) (b - y) (c - z)) = true ->
  linked first a b c <-> joined F first (step (point x y z) o).
Proof.
  intros face vertex%among_in%(vertices_moved x y z).
  replace (step _ (point _ _ _)) with (point a b c) in vertex by (unfold point; cells).
  pose proof (proj2 (in_faces_at _ _ _) (conj face vertex)) as there.
  split; [auto |]. intros path f ?. apply (joined_trans _ _ _ _ path).
  apply (joined_map (fun p => p) (faces_at (point a b c) F)); [now intros g ?%in_faces_at | auto |].
  now apply (vertex_connected n h).
Qed.

(** So [linked] is the same at the four vertices of a face. *)
Lemma linked_square first x y z o a b c :
  In o low_squares -> In (step (point x y z) o) F ->
  (let '(u, v, w) := o in u <= a - x <= 0 /\ v <= b - y <= 0 /\ w <= c - z <= 0) ->
  linked first a b c <-> linked first x y z.
Proof.
  intros low face range. rewrite !(linked_face first x y z o); [easy | easy | | easy |].
  - rewrite !Z.sub_diag. now each_of low.
  - assert (two : forall d, -1 <= d <= 0 -> d = -1 \/ d = 0) by lia.
    assert (one : forall d, 0 <= d <= 0 -> d = 0) by lia.
    revert range. generalize (a - x), (b - y), (c - z). clear - low one two.
    each_of low; intros u v w (? & ? & ?);
      repeat match goal with
      | range : 0 <= _ <= 0 |- _ => apply one in range as ->
      | range : -1 <= _ <= 0 |- _ => apply two in range as [-> | ->]
      end; reflexivity.
Qed.

(** Then it is the same all over the surface, and it holds at [first]. *)
Theorem surface_connected : connected F.
Proof.
  intros first last. destruct (uniform n h (has t) (linked first)) as [P same]; try assumption.
  1-3: intros x y z a b face%low_faces ? ?; eapply linked_square; [| exact face |];
    [cbn; auto | cbv beta iota; lia].
  enough (all : forall f, In f F -> joined F first f <-> P).
  - intros one%all other%all. apply other, one, stay.
  - intros f face. destruct (face_shape _ _ (among_solid n t) f face) as (x & y & z & o & low & ->).
    rewrite <- (linked_face first x y z o x y z face) by (rewrite !Z.sub_diag; now each_of low).
    apply same. each_of low; apply low_faces in face; auto.
Qed.

End Tower.
