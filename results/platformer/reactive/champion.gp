; game: platformer
(keys
  (enemy-near any 18 63 6)
  (or
    (not (or (enemy-near any 12 61 5) (or (enemy any 50 -64 43 38 1) (gap-in 11 -11))))
    (or (gap-within 5) (or (gap-in 5 -10) (or (solid 0 0) (fall-below -5.16)))))
  (true)
  (or
    (drop-within 71)
    (or
      (and
        (or
          (and
            (or
              (gap-within 5)
              (and
                (shot-ready)
                (or
                  (or
                    (or (not (enemy any 50 -49 33 42 0)) (and (idle-for 26) (speed-below 2.24)))
                    (or (gap-within 5) (and (not (gap-in 5 -10)) (fall-below 10.36))))
                  (gap-at 54))))
            (or
              (enemy-near any 12 54 4)
              (or
                (true)
                (or (gap-within 5) (or (gap-in 5 -10) (or (speed-below 3.88) (fall-below -9.75)))))))
          (fall-below -6.18))
        (not (enemy-near any 12 63 5)))
      (or (or (enemy-near any 18 63 6) (drop-within 10)) (gap-within 60)))))
