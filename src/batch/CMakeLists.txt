pdftx_room(batch USES base text cache net scan translate rewrite)
