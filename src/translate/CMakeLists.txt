pdftx_room(translate USES base text cache net services)
