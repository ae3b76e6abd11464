from haute_seat.command import main

main()
