from haute_seat.arena.command import main

if __name__ == "__main__":
    main()
