; game: pacman
; game.preset: arcade
(rate
  (add
    (add
      (subtract
        (max (peril) (detour-distance))
        (max
          (add (energizer-distance) (peril))
          (multiply
            (fruit-distance)
            (max
              (add (detour-distance) (add (peril) (multiply 0.336 (prey-distance))))
              (multiply (fruit-distance) (multiply (prey-distance) (peril)))))))
      10.75)
    (multiply 0.322 (energizer-distance))))
