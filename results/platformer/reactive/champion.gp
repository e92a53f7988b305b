; game: platformer
(keys
  (and (enemy-near any 13 32 5) (or (enemy-near any 32 24 2) (floor-within 8)))
  (or
    (or
      (or
        (idle-for 13)
        (or
          (or
            (not (or (and (enemy-near any 47 34 2) (floor-within 6)) (enemy other 7 52 14 47 7)))
            (gap-at 100))
          (idle-for 24)))
      (speed-below -2.06))
    (idle-for 24))
  (or
    (or
      (or
        (or
          (or
            (idle-for 13)
            (not
              (or
                (or
                  (not (or (enemy-near any 47 34 2) (enemy other 7 52 14 47 7)))
                  (and (speed-below 8.02) (and (enemy-near any 47 34 2) (enemy any 80 24 17 18 3))))
                (or (gap-in 10 -26) (idle-for 24)))))
          (speed-below -2.06))
        (idle-for 22))
      (or (drop-within 10) (enemy-near any 32 24 2)))
    (rising))
  (or (or (enemy-near any 32 24 2) (floor-within 8)) (or (gap-within 32) (speed-below 10.09))))
