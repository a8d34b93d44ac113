pdftx_room(batch USES base text cache translate rewrite)
