; game: platformer
(keys
  (or
    (and
      (enemy-near any 17 55 7)
      (not
        (and
          (enemy any 5 -52 6 41 3)
          (or
            (or (fall-below 9.85) (and (not (floor-within 7)) (enemy-near stompable 17 55 7)))
            (gap-in 12 -7)))))
    (enemy-near other 16 61 5))
  (or (enemy other -29 31 11 42 6) (fall-below 0.68))
  (not (gap-in 13 17))
  (not (gap-in 14 21)))
