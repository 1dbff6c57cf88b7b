(** Facts about the statement's [sides] and [joined], and a test that a few faces are connected. *)

From Jenga Require Export Counting.

(** The sides of some cells are the sides of each. *)
Lemma in_sides cells p : In p (sides cells) <-> exists c, In c cells /\ In p (sides [c]).
Proof.
  unfold sides. rewrite nodup_In, in_flat_map. setoid_rewrite nodup_In. cbn [flat_map].
  now setoid_rewrite app_nil_r.
Qed.

(** The faces on an edge, and at a vertex. *)
Lemma in_faces_on e F f : In f (faces_on e F) <-> In f F /\ In e (sides [f]).
Proof. unfold faces_on. now rewrite filter_In, among_in. Qed.
Lemma in_faces_at v F f : In f (faces_at v F) <-> In f F /\ In v (sides (sides [f])).
Proof. unfold faces_at. now rewrite filter_In, among_in. Qed.

(** Paths can be put end to end, and walked backward. *)
Lemma joined_trans F f g h : joined F f g -> joined F g h -> joined F f h.
Proof. intros first. induction 1; eauto using cross. Qed.
Lemma joined_sym F f g : joined F f g -> joined F g f.
Proof. induction 1; eauto using joined_trans, cross, stay. Qed.

(** A map that keeps faces and their sides keeps paths. *)
Lemma joined_map (m : cell -> cell) F F' f g :
  (forall f, In f F -> In (m f) F') -> (forall e f, In e (sides [f]) -> In (m e) (sides [m f])) ->
  joined F f g -> joined F' (m f) (m g).
Proof.
  intros ? ?. induction 1 as [| g e h _ IH []%in_faces_on []%in_faces_on]; [constructor |].
  apply (cross _ _ (m g) (m e)); rewrite ?in_faces_on; auto.
Qed.

(** The faces of F that share an edge with one already found. *)
Definition spread (F found : list cell) : list cell :=
  let edges := sides found in filter (fun h => existsb (among edges) (sides [h])) F.

(** Whether every face is within four crossings of the first. *)
Definition close_knit (F : list cell) : bool :=
  forallb (among (Nat.iter 4 (spread F) (firstn 1 F))) F.

(** Such faces are connected. *)
Lemma close_knit_connected F : close_knit F = true -> connected F.
Proof.
  unfold close_knit. rewrite forallb_forall. generalize 4%nat. intros m all.
  destruct F as [| first rest]; [easy |]. cbn [firstn] in all. set (F := first :: rest) in *.
  enough (found : forall g, In g (Nat.iter m (spread F) [first]) -> In g F /\ joined F first g).
  - intros f g [_ ?]%all%among_in%found [_ ?]%all%among_in%found.
    eauto using joined_trans, joined_sym.
  - clear all. induction m as [| m IH].
    + intros g [<- | []]. split; [now left | constructor].
    + intros h [? (e & ? & (g & []%IH & ?)%among_in%in_sides)%existsb_exists]%filter_In.
      split; [| apply (cross _ _ g e); rewrite ?in_faces_on]; auto.
Qed.
