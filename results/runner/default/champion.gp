; game: runner
(rate
  (add
    (escape-time)
    (subtract
      (multiply (escape-time) (multiply 1.326 2.341))
      (if-less-or-equal (fire-dx) (fire-speed) (off-centre) (subtract (escape-time) (room-up))))))
