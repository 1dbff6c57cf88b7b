(** Every legal layout is reached: moves can be undone, one at a time, back to the start. *)

From Jenga Require Export Legal.

Section Game.
Variables (rule : support) (L n k : Z).
Hypotheses (lock : 0 <= L) (width : 1 <= n) (levels : 2 <= k).

(** Some tower reached has just the blocks of T. *)
Definition playable (T : layout) : Prop := exists t, reached rule L n k t /\ same (has t) T.

(** A legal layout that is full below its top is the start. *)
Lemma full_playable h T :
  legal rule L n k h T -> (forall i, 1 <= i < h -> blocks n (T i) = n) -> playable T.
Proof.
  intros good all. pose proof (legal_height rule L n k lock width levels h T good) as high.
  destruct good as [fit total top _ _ _]. unfold below in total. rewrite sum_last in total by lia.
  fold (below n T h) in total. rewrite (below_full n h) in total by (auto; lia).
  assert (h = k) as -> by nia.
  exists (start n k). split; [constructor |]. intros i s.
  apply eq_true_iff_eq. rewrite has_start. split; [| apply fit].
  intros [? ?]. apply (blocks_full n); try lia.
  destruct (Z.eq_dec i k) as [-> |]; [| apply all]; lia.
Qed.

(** Any other has a gap under the locked levels, which we take in the neck if we can. *)
Lemma gap_to_fill h T :
  legal rule L n k h T ->
  (forall i, 1 <= i < h -> blocks n (T i) = n) \/
  exists i s, 1 <= i < h - L /\ 1 <= s <= n /\ T i s = false /\
              (i = h - L - 1 \/ blocks n (T (h - L - 1)) = n).
Proof.
  intros good. pose proof (fun i => blocks_range n (T i) ltac:(lia)) as range.
  set (gaps i := Z.b2z (1 <=? i) * (n - blocks n (T i))).
  destruct (Z.lt_ge_cases (sum h (fun _ => 0)) (sum h gaps)) as [some | none].
  - right. apply sum_lesser_term in some as (i & ? & some). unfold gaps in some.
    assert (1 <= i /\ blocks n (T i) < n) as [] by nia.
    pose proof (legal_locked _ _ _ _ _ _ good i). specialize (range (h - L - 1)).
    destruct (Z.eq_dec (blocks n (T (h - L - 1))) n).
    + destruct (gap_exists n (T i)) as [s ?]; [.. | exists i, s]; lia.
    + destruct (gap_exists n (T (h - L - 1))) as [s ?]; [.. | exists (h - L - 1), s]; lia.
  - left. intros i ?. destruct (Z.eq_dec (blocks n (T i)) n); [assumption |].
    enough (sum h (fun _ => 0) < sum h gaps) by lia.
    apply (sum_lt i); unfold gaps; [lia | specialize (range i) | intros a; specialize (range a)];
      nia.
Qed.

(** Putting a block of the top back in that gap gives a legal layout, of j levels, from which the
    building level is h. *)
Lemma undo_legal h T i s p j :
  legal rule L n k h T -> 1 <= i < h - L -> 1 <= s <= n -> T i s = false ->
  i = h - L - 1 \/ blocks n (T (h - L - 1)) = n ->
  T h p = true -> j = h - Z.b2z (blocks n (T h) =? 1) ->
  legal rule L n k j (carry T h p i s) /\ h = j + Z.b2z (blocks n (carry T h p i s j) =? n).
Proof.
  intros [fit total top locked neck support] level slot gap choice block lower.
  destruct (fit h p block) as [_ place]. set (U := carry T h p i s).
  pose proof (fun a => blocks_carry n T h p i s a place slot block gap) as count. fold U in count.
  pose proof (fun a => blocks_range n (U a) ltac:(lia)) as range.
  assert (closed : forall a, 1 <= a -> j = h - 1 -> h - L - 1 <= a < h -> blocks n (U a) = n).
  { intros a. generalize (range a), (count a), (locked a).
    destruct (Z.eq_dec a (h - L - 1)) as [-> |]; lia. }
  assert (fit' : fits n j U).
  { intros a b there. assert (1 <= a <= h /\ 1 <= b <= n)
      by (specialize (fit a b); unfold U, carry in there; lia).
    assert (0 < blocks n (U a)) by (apply blocks_positive; [| exists b]; lia).
    specialize (count a). destruct (Z.eq_dec a h) as [-> |]; lia. }
  pose proof (blocks_range n (T h)). pose proof (closed j). pose proof (count h).
  split; [split |].
  - exact fit'.
  - rewrite <- total, <- (below_above n j U (h + 1)) by (auto; lia). apply below_carry; auto; lia.
  - destruct (Z.eq_dec j h) as [-> |]; lia.
  - intros a ? ?. destruct (Z.eq_dec j h) as [-> |]; [| apply closed; lia].
    rewrite count, locked; lia.
  - generalize (range (j - L - 1)), (count (h - L - 1)). destruct (Z.eq_dec j h) as [-> |]; lia.
  - intros a ?. apply (supports_more _ _ (T a)); [apply support | unfold U, carry]; lia.
  - destruct (Z.eq_dec j h) as [-> |]; lia.
Qed.

(** The move that was undone can be played again. *)
Lemma redo h T i s p j :
  legal rule L n k h T -> 1 <= i < h - L -> T i s = false -> T h p = true ->
  legal rule L n k j (carry T h p i s) -> h = j + Z.b2z (blocks n (carry T h p i s j) =? n) ->
  playable (carry T h p i s) -> playable T.
Proof.
  intros good level gap block before next (t & reach & equal).
  destruct (legal_fits _ _ _ _ _ _ good h p block) as [_ place].
  assert (site : building n t = h).
  { apply (legal_same _ _ _ _ _ _ _ equal) in before.
    rewrite (building_is n j), (blocks_ext n _ _ (equal j)); [lia | lia | apply before ..]. }
  exists (after n t i s p). split.
  - apply by_move; [assumption |]. unfold allowed.
    rewrite site, !equal, (supports_more rule n (T i)); [unfold carry; lia | apply good; lia |].
    intros b. rewrite has_remove, equal. unfold carry. destruct (Z.eqb_spec b s) as [-> |]; lia.
  - intros a b. rewrite has_after, site. unfold carry at 1. rewrite equal. unfold carry.
    destruct (Z.eqb_spec a i), (Z.eqb_spec b s), (Z.eqb_spec a h), (Z.eqb_spec b p); subst; lia.
Qed.

(** Each undoing empties one more slot of the top, so it ends. *)
Theorem legal_playable h T : legal rule L n k h T -> playable T.
Proof.
  remember (h * n + blocks n (T h)) as size eqn:sized. revert h T sized.
  induction size as [size IH] using (well_founded_ind (Z.lt_wf 0)). intros h T -> good.
  destruct (gap_to_fill h T good) as [all | (i & s & level & slot & gap & choice)];
    [now apply (full_playable h) |].
  pose proof (legal_top _ _ _ _ _ _ good) as top.
  destruct (proj1 (blocks_positive n (T h) ltac:(lia)) top) as (p & place & block).
  remember (h - Z.b2z (blocks n (T h) =? 1)) as j eqn:lower.
  destruct (undo_legal h T i s p j) as [before next]; try assumption.
  apply (redo h T i s p j); try assumption. refine (IH _ _ j _ eq_refl before).
  pose proof (blocks_range n (carry T h p i s j)).
  pose proof (blocks_carry n T h p i s h place slot block gap).
  destruct (Z.eq_dec j h) as [-> |]; [nia |]. replace h with (j + 1) in * by lia. nia.
Qed.

End Game.
