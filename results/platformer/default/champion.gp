; game: platformer
; game.difficulty: 6,8
(rate
  (add
    (add
      (add
        (idle-time)
        (multiply
          (safe-time)
          (add
            (max
              (add
                (add (add (final-speed) (mode)) (max (on-ground) (height-gained)))
                (multiply 0.0326 (idle-time)))
              (gap-in-view))
            (multiply 2.9 (gap-in-view)))))
      (multiply -0.083 (ends-grounded)))
    (multiply (if-less-or-equal (progress) 2.78 (pit) (mode)) (height-gained))))
