; game: gems
; game.level: generated
(rate
  (add
    (subtract
      (min (min 3.65 (min 9.19 (goal-distance 21))) (danger))
      (add
        (add
          (add (add (add (goal-distance 27) (waits)) (multiply -0.2138 (siege-distance))) (danger))
          (waits))
        (danger)))
    (multiply -0.097 (climbs))))
